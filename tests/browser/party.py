"""A game night in miniature: one server, and the devices of the people who came."""

from playwright.sync_api import expect
from sqlalchemy import select

from app.rules.question import LETTERS
from app.store.database.connection import db
from app.store.models.banks import QuestionRow
from app.store.play import rooms
from tests.browser.chromium import HOST, PHONE, PROJECTOR
from tests.server import wait_until

PATIENCE_MS = 30_000  # only a failing test waits this long
# No clock runs out under a test, however slow the machine.
UNHURRIED = {
    f"{clock}_time": 3600 for clock in ("pick", "buzz", "answer", "reveal", "wager", "final", "round")
} | {"read_time": 0}

expect.set_options(timeout=PATIENCE_MS)


class Party:
    def __init__(self, browser, server, store):
        self.browser = browser
        self.server = server
        self.store = store
        self.faults = []
        self.excused = []
        self._contexts = []

    def device(self, size=PHONE, *, port=None, **options):
        """A page in a browser of its own. Its errors and its requests to other hosts become faults."""
        options = {"reduced_motion": "reduce", "has_touch": size == PHONE} | options
        origin = f"http://{HOST}:{port or self.server.port}"
        context = self.browser.new_context(viewport=size, base_url=origin, **options)
        context.set_default_timeout(PATIENCE_MS)
        # The browser logs each breach of the Content-Security-Policy as an error.
        context.on("console", lambda message: message.type == "error" and self.faults.append(message.text))
        context.on("weberror", lambda event: self.faults.append(str(event.error)))
        context.on("request", lambda sent: sent.url.startswith(f"{origin}/") or self.faults.append(sent.url))
        self._contexts.append(context)
        return context.new_page()

    def excuse(self, *failures):
        """For a test that makes requests fail, which the browser logs."""
        self.excused += failures

    def leave(self):
        """Returns the faults that were not excused."""
        for context in self._contexts:
            context.close()
        return [fault for fault in self.faults if not any(text in fault for text in self.excused)]

    def open_room(self, host, name="", *, bank=None, board="", pace="clocks", teams=False, **fields):
        host.goto(f"/jeopardy/new?board={board}")
        host.check(f"[name=pace][value={pace}]")
        host.set_checked("[name=teams]", teams)
        if bank:
            host.get_by_label(bank).dispatch_event("click")
        for field, value in ({"name": name} | UNHURRIED | fields).items():
            host.eval_on_selector(f"main [name={field}]", "(box, value) => box.value = value", str(value))
        press(host, "Open the room")
        return Room(self, host)

    def lobby(self, *names, **fields):
        """A host without a seat at the big screen, and a phone for each name."""
        room = self.open_room(self.device(PROJECTOR), **fields)
        room.host.get_by_role("link", name="Open the big screen").click()
        room.host.wait_for_url("**/screen")
        for name in names:
            room.join(name)
        return room

    def shared_keyboard(self, first, second, third, **fields):
        return self.open_room(self.device(PROJECTOR), first, second_name=second, third_name=third, **fields)

    def game(self, *names, **fields):
        return self.lobby(*names, **fields).start()

    def quiz_choice(self, page, *, right):
        """The button of a right or a wrong answer to the quiz question on show."""
        with self.store.app_context():
            asked = select(QuestionRow).filter_by(text=page.text_content(".question"))
            row = db.session.scalars(asked).one()
        choices = page.locator("[name=choice]:enabled")
        answer = page.get_by_text(row.choices[row.answer], exact=True)
        return (choices.filter(has=answer) if right else choices.filter(has_not=answer)).first


class Room:
    def __init__(self, party, host):
        self.party = party
        self.host = host
        settle_in(host)
        self.path = host.locator("main.room").get_attribute("data-room")
        self.code = self.path.rpartition("/")[2]
        self.phones = {}

    def __getitem__(self, name):
        return self.phones[name]

    @property
    def game(self):
        """A look backstage, for the right answers and the Daily Doubles."""
        with self.party.store.app_context():
            return rooms.load(self.code).game

    @property
    def picker(self):
        game = self.game
        player = game.player(game.control)
        return self.phones.get((player.members or [player])[0].name, self.host)

    def join(self, name, page=None):
        page = self.phones[name] = page or self.party.device()
        page.goto("/")
        page.fill("#code", self.code.lower())
        page.fill("#name", name)
        press(page, "Join")
        settle_in(page)
        return page

    def start(self):
        press(self.host, "Start the game")
        reach(self.host, "board")
        return self

    def pick(self, clue=None):
        """By default the first clue left that is no Daily Double."""
        reach(self.host, "board")
        game = self.game
        clue = min(set(game.unplayed) - set(game.deal.daily_doubles)) if clue is None else clue
        self.picker.click(f"[name=clue][value='{clue}']:enabled")
        wait_until(lambda: self.game.turn != game.turn)

    def pick_daily_double(self):
        self.pick(self.game.deal.daily_doubles[0])
        return self.picker

    def letter(self, *, right):
        game = self.game
        return LETTERS[next(n for n in game.choices_left if (n == game.question.answer) == right)]

    def answer(self, page, *, right):
        page.wait_for_selector("[name=choice]:enabled")
        page.click(f"[name=choice][value={self.letter(right=right)}]:enabled")

    def play(self, name, *, right):
        """They win the buzz and answer."""
        buzz(self[name])
        reach(self[name], "answering")
        self.answer(self[name], right=right)
        self[name].wait_for_selector("main:not([data-phase=answering])")

    def move_on(self):
        turn = self.game.turn
        self.host.click(f"form:has([name=turn][value='{turn}']) button:text('Next')")
        wait_until(lambda: self.game.turn != turn)

    def console(self):
        """The host's controls, in another tab."""
        console = self.host.context.new_page()
        console.goto(f"{self.path}/host")
        return console

    def at_the_console(self, *controls):
        with self.console() as console:
            *folds, button = controls
            for fold in folds:
                console.locator(".more").get_by_text(fold).first.click()
            with console.expect_response(lambda reply: reply.request.method == "POST"):
                console.get_by_role("button", name=button).first.click()

    def skip_to_the_final(self):
        while self.game.phase != "final-wager":
            if self.game.phase == "board":
                self.at_the_console("End the round")
                reach(self.host, "interval")
            self.move_on()


def settle_in(page):
    """Until a room's page has loaded its scripts too."""
    page.wait_for_selector("main.room")
    page.wait_for_load_state()


def press(page, button):
    page.get_by_role("button", name=button, exact=True).click()


def reach(page, phase):
    page.wait_for_selector(f"main[data-phase={phase}]")


def buzz(page):
    page.click(".buzzer[data-state=open]")


def wager(page, amount):
    page.fill("[name=wager]", str(amount))
    press(page, "Lock it in")


def says(page, words):
    expect(page.locator("#status")).to_contain_text(words)


def shows_score(page, name, score):
    expect(page.locator(f"[data-name='{name}']")).to_have_attribute("data-score", str(score))
