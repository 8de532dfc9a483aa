"""Walks that stop at every kind of page. Each stop is a name and the pages to look at."""

from tests.browser.chromium import PHONE
from tests.browser.extremes import FANS, NAMES
from tests.browser.party import buzz, press, reach, says, wager


def room_tour(party, bank=None):
    room = party.lobby(*NAMES, *FANS, bank=bank, rounds=1)
    ana, bo, cy, *fans = room.phones.values()

    def stop(name, phase, player=ana):
        pages = {"screen": room.host, "player": player, "fan": fans[0]}
        for page in pages.values():
            reach(page, phase)
        return name, pages

    def vote():
        for fan, right in zip(fans, (False, True), strict=True):
            room.answer(fan, right=right)
            says(fan, "Your answer is in")

    yield stop("lobby", "lobby")
    room.start()
    yield stop("board", "board", room.picker)
    room.pick()
    yield stop("buzzing", "buzzing")
    vote()
    buzz(ana)
    yield stop("answering", "answering")
    room.answer(ana, right=False)
    yield stop("rebound", "buzzing")
    room.play(NAMES[2], right=True)
    yield stop("reveal", "reveal")
    press(room.host, "Pause")
    yield stop("paused", "paused")
    press(room.host, "Resume")
    reach(room.host, "reveal")
    room.move_on()
    room.pick_daily_double()
    yield stop("wager", "wager", cy)
    wager(cy, 1000)
    yield stop("daily-double", "answering", cy)
    room.answer(cy, right=False)
    reach(room.host, "reveal")
    room.move_on()
    room.at_the_console("End the round")
    yield stop("interval", "interval")
    room.move_on()
    yield stop("final-wager", "final-wager")
    for player, amount in ((ana, 1000), (bo, 500), (cy, 0)):
        wager(player, amount)
    yield stop("final-clue", "final-clue")
    vote()
    for player in (ana, bo, cy):
        room.answer(player, right=player is ana)
    yield stop("first-verdict", "final-reveal")
    room.move_on()
    room.move_on()
    for page in (room.host, ana, fans[0]):
        says(page, f"{NAMES[1]} is wrong")
    yield stop("last-verdict", "final-reveal")
    room.move_on()
    yield stop("over", "over")
    with room.console() as console:
        console.set_viewport_size(PHONE)
        console.click("#seat0 > summary")
        console.get_by_text("Hand this seat").first.click()
        console.wait_for_selector(".handover")
        yield "console", {"host": console}
    room.host.set_viewport_size(PHONE)
    room.host.get_by_text("Review the game").click()
    room.host.get_by_text("The same figures").click()
    yield "review", {"host": room.host}


def keyboard_tour(party, bank=None):
    room = party.shared_keyboard(*NAMES, bank=bank, rounds=1)
    page = room.host

    def stop(phase):
        reach(page, phase)
        return phase, {"keyboard": page}

    yield stop("lobby")
    room.start()
    yield stop("board")
    room.pick()
    yield stop("buzzing")
    buzz(page)
    yield stop("answering")
    room.answer(page, right=True)
    yield stop("reveal")
    room.skip_to_the_final()
    yield stop("final-wager")
    for name, amount in zip(NAMES, (0, 200, 200), strict=True):  # for a win shared three ways
        says(page, f"{name}, wager")
        wager(page, amount)
    yield stop("final-clue")
    for name in NAMES:
        says(page, f"{name}, answer")
        page.wait_for_timeout(450)  # any sooner would be taken for a double tap
        room.answer(page, right=True)
    yield stop("final-reveal")
    room.at_the_console("End the game", "End it now")
    yield stop("over")


def site_tour(party):
    """On a phone."""
    party.excuse("404", "403")
    page = party.device()

    def visit(*paths):
        for path in paths:
            page.goto(path)
            yield from stop(path)

    def stop(name):
        page.wait_for_load_state()
        page.evaluate("document.querySelectorAll('details').forEach((fold) => fold.open = true)")
        yield name, {"visitor": page}

    room = party.open_room(party.device(), NAMES[0])
    yield "playing host's lobby", {"host": room.host}
    yield "seatless host's lobby", {"host": party.open_room(party.device()).host}
    yield from visit("/", "/jeopardy/new", "/nowhere", "/jeopardy/AAAA", "/admin/sign-in")
    yield from visit(room.path, f"{room.path}/claim", f"{room.path}/host", "/quiz/new")

    page.fill("#name", NAMES[2])
    press(page, "Start the show")
    for phase, move in (("question", miss), ("missed", try_again), ("second-try", miss), ("over", None)):
        reach(page, phase)
        yield from stop(f"quiz {phase}")
        if move:
            move(party, page)
    yield from visit("/leaderboard")

    for simulation in ("/knight", "/circles"):
        yield from visit(simulation)
        with page.expect_navigation():
            page.click("[name=example]")
        yield from stop(f"{simulation}, played")

    page.goto("/admin/sign-in")
    page.fill("#password", "backstage")
    press(page, "Sign in")
    bank = page.get_by_role("link", name="Open", exact=True).first.get_attribute("href")
    yield from visit(*(f"{bank}{rest}" for rest in ("", "/rename", "/questions/new", "/export", "/delete")))
    yield from visit(
        "/admin/banks/new", "/admin/flags", "/admin/results", "/admin/rooms", "/admin/fetch", "/admin"
    )
    page.fill("#text", "Question,A,B,C,Answer\nWhich is a fruit?,Plum,Leek,Kale,A\nUnfinished,,,,")
    with page.expect_navigation():
        press(page, "Upload and preview")
    yield from stop("upload preview")


def miss(party, page):
    party.quiz_choice(page, right=False).click()


def try_again(_party, page):
    page.get_by_role("button", name="Try again").click()
