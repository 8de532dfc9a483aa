"""A room played through its pages, on a clock that the test moves."""

from app.rules.jeopardy.clock import next_due
from app.rules.question import LETTERS
from app.store.play import rooms
from tests.web.person import Person


class Party:
    def __init__(self, app, clock, names=("Ana", "Bo", "Cy"), host=None, **settings):
        self.app, self.clock = app, clock
        self.host = host or Person(app, "Host")
        self.host.open("/jeopardy/new")
        self.path = self.host.submit("new", **settings).path
        self.code = self.path[-4:]
        self.players = [self.join(name) for name in names]

    @property
    def room(self):
        with self.app.app_context():
            return rooms.load(self.code)

    @property
    def right(self):
        return LETTERS[self.room.game.question.answer]

    @property
    def wrong(self):
        game = self.room.game
        return next(LETTERS[choice] for choice in game.choices_left if choice != game.question.answer)

    def join(self, name):
        person = Person(self.app, name)
        person.open("/")
        person.submit("join", code=self.code.lower(), name=name)
        return person

    def act(self, person, action, **fields):
        person.open(self.path)
        return person.submit(action, **fields)

    def control(self, action, **fields):
        self.host.open(f"{self.path}/host")
        return self.host.submit(action, **fields)

    def start(self):
        self.act(self.host, "start")
        return self

    def until(self, phase):
        while (now := self.host.open(self.path).phase) != phase:
            assert now not in ("over", "paused"), f"reached {now} before {phase}"
            self.clock.now = next_due(self.room.game)

    def pick(self):
        """The first clue left that is no Daily Double."""
        self.until("board")
        game = self.room.game
        clue = next(clue for clue in game.unplayed if clue not in game.deal.daily_doubles)
        picker = next(person for person in self.players if person.open(self.path).enabled["clue"])
        picker.submit("pick", clue=clue)
        return clue

    def respond(self, person, *, right=True):
        self.until("buzzing")
        self.act(person, "buzz")
        self.until("answering")
        return self.act(person, "answer", choice=self.right if right else self.wrong)

    def to_final(self):
        while self.room.game.phase != "final-wager":
            self.until("board")
            self.control("end-round")
            self.clock.now = next_due(self.room.game)
            self.host.open(self.path)

    def play_out(self):
        """Nobody wagers or answers in the Final."""
        self.to_final()
        self.until("over")
        return self.host.page

    def finish(self):
        self.control("end")
        return self.host.open(self.path)
