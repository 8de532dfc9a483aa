"""A host with a board of their own, and the walks that stop at each page of such a game."""

from tests.browser.chromium import PHONE, PROJECTOR
from tests.browser.extremes import FANS, NAMES, words
from tests.browser.party import buzz, press, reach, says, wager

EIGHT = (
    *NAMES,
    *(f"{name} Featherstonehaugh-Cholmondeley"[:30] for name in ("Di", "Ed", "Flo", "Gus", "Hal")),
)


def sheet(categories=5, rows=5, *, longest=False):
    def cell(start, length):
        return words(start, length) if longest else start

    clues = [
        (
            1,
            cell(f"Topic {c}", 60),
            10_000 * r if longest else 100 * r,
            f"{c}.{r}",
            "yes" if c == r == 2 else "",
        )
        for c in range(1, categories + 1)
        for r in range(1, rows + 1)
    ]
    lines = [
        f"{round_}\t{category}\t{value}\t{cell(f'Clue {n}', 300)}\t{cell(f'Answer {n}', 150)}\t{double}"
        for round_, category, value, n, double in [*clues, ("Final", cell("The end", 60), "", "0.0", "")]
    ]
    return "\n".join(["Round\tCategory\tValue\tClue\tAnswer\tDaily Double", *lines])


def paste_board(page, cells):
    """Returns the board's id."""
    page.goto("/boards/new")
    page.fill("#cells", cells)
    press(page, "Make the board")
    return page.get_by_role("link", name="Host this").get_attribute("href").partition("board=")[2]


def host_board(party, cells, **fields):
    """With the host at the big screen."""
    laptop = party.device(PROJECTOR)
    room = party.open_room(laptop, board=paste_board(laptop, cells), **fields)
    laptop.goto(f"{room.path}/screen")
    return room


def phone_console(room):
    """As the host gets it: by the QR code on the laptop's console."""
    with room.console() as console:
        press(console, "Use a phone as the console")
        link = console.locator(".handover a").get_attribute("href")
        phone = room.party.device(PHONE)
        phone.goto(link[link.index("/jeopardy") :])
        press(phone, "Take over on this device")
        console.wait_for_selector(".handover", state="hidden")
    phone.wait_for_selector(".remote")
    phone.wait_for_load_state()
    return phone


def add_seats(page, names):
    for name in names:
        page.fill("#adding [name=name]", name)
        press(page, "Add a seat")
        page.wait_for_selector(f"[data-name='{name}']")
        page.wait_for_function("() => !document.querySelector('#adding [name=name]')?.value")


def type_answer(page, text):
    page.fill("[name=text]", text)
    page.keyboard.press("Enter")


def rule(page, ruling):
    turn = page.locator("form[action$=judge] [name=turn]").get_attribute("value")
    page.click(f"[name=ruling][value={ruling}]")
    page.wait_for_selector(f"#ruling{turn}", state="detached")


def typed_tour(party, longest=True):
    room = host_board(party, sheet(8, 10, longest=longest))
    ana, bo, cy, fan = (room.join(name) for name in (*NAMES, FANS[0]))

    def stop(name, phase):
        pages = {"screen": room.host, "player": ana, "fan": fan}
        for page in pages.values():
            reach(page, phase)
        return name, pages

    room.start()
    yield stop("board", "board")
    room.pick(79)
    yield stop("buzzing", "buzzing")
    type_answer(fan, "A guess")
    says(fan, "Your answer is in")
    buzz(ana)
    yield stop("typing", "answering")
    for player in (ana, bo, cy):
        if player is not ana:
            buzz(player)
        type_answer(player, words("Wrong", 150 if longest else 12))
    press(ana, "I was right")
    room.host.wait_for_selector("#cues button")
    yield stop("appeal", "reveal")
    with room.console() as console:
        console.set_viewport_size(PHONE)
        yield "dispute", {"console": console}
    room.skip_to_the_final()
    for player in (ana, bo, cy):
        wager(player, 0)
    yield stop("final-clue", "final-clue")
    for player in (ana, bo, cy, fan):
        type_answer(player, words("Wrong", 150 if longest else 12))
    reach(room.host, "final-reveal")
    room.move_on()
    room.move_on()
    yield stop("final-reveal", "final-reveal")


def spoken_tour(party, longest=True):
    room = host_board(party, sheet(8, 10, longest=longest), pace="host", seats=8)
    console, ana = phone_console(room), room.join(EIGHT[0])

    def stop(name, phase):
        pages = {"screen": room.host, "console": console, "player": ana}
        for page in pages.values():
            reach(page, phase)
        return name, pages

    add_seats(console, EIGHT[1:7])
    yield stop("lobby", "lobby")
    add_seats(console, EIGHT[7:])
    room.start()
    yield stop("board", "board")
    console.click("[name=clue][value='79']")
    yield stop("reading", "reading")
    console.click("[data-key=' ']")
    yield stop("buzzing", "buzzing")
    buzz(ana)
    yield stop("answering", "answering")
    rule(console, "right")
    yield stop("reveal", "reveal")
    console.click("[data-key=' ']")
    console.click("[name=clue][value='11']")
    yield stop("wager", "wager")
    wager(console, 100_000 if longest else 1000)
    rule(console, "right")
    press(console, "End the round")
    for phase in ("interval", "final-wager"):
        console.click(f"#onward{room.game.turn} button")
        reach(console, phase)
    yield stop("final-wager", "final-wager")
    console.click("[data-key=n]")
    yield stop("final-clue", "final-clue")
    type_answer(ana, words("Wrong", 150 if longest else 12))
    console.wait_for_selector(".podium em")
    console.click("[data-key=' ']")
    for _ in range(7):
        rule(console, "wrong")
    yield stop("last-ruling", "final-reveal")
    rule(console, "right")
    yield stop("final-reveal", "final-reveal")
    console.click("[data-key=' ']")
    yield stop("over", "over")
