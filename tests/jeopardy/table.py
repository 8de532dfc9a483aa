"""Plays Jeopardy on the pure rules, with a fake clock. Each person's browser is named after them."""

from msgspec.structs import replace

from app.rules.jeopardy import clue, moves, teams
from app.rules.jeopardy.board import Deal, Place
from app.rules.jeopardy.clock import after_outage, next_due, settle
from app.rules.jeopardy.deal import deal, level_of
from app.rules.jeopardy.game import Game
from app.rules.jeopardy.referee import apply
from app.rules.jeopardy.settings import Settings
from app.rules.jeopardy.standings import contenders
from app.rules.jeopardy.view import Role, role_of, view
from app.rules.question import DIFFICULTIES, Question

RIGHT = "A"


def questions(categories=13, each=15, choices=4):
    return [
        Question(
            f"Question {n} of category {category}?",
            tuple(f"Choice {choice}" for choice in range(choices)),
            0,
            f"Category {category}",
            DIFFICULTIES[n % 3],
        )
        for category in range(categories)
        for n in range(each)
    ]


def deal_from(bank, seed=1, **options):
    stock = {}
    for id_, question in enumerate(bank):
        stock.setdefault(question.category, [[], [], []])[level_of(question.difficulty)].append(id_)
    return deal(stock, lambda ids: [replace(bank[id_], id=id_) for id_ in ids], seed, **options)


def open_question(text="Capital of Portugal?", *accepted):
    return Question(text, accepted or ("Lisbon",), 0, "Capitals", kind="open")


def own_board(*rounds, question=None, final=True, daily_doubles=()):
    """Each round is a list of columns, and each column a list of values, with None for a hole."""
    columns = [(round_, values) for round_, columns in enumerate(rounds) for values in columns]
    places = tuple(
        Place(round_, column, row, value)
        for column, (round_, values) in enumerate(columns)
        for row, value in enumerate(values)
        if value
    )
    clues = (question or open_question(),) * (len(places) + final)
    headings = tuple(f"Column {n}" for n in range(len(columns)))
    return Deal(1, clues, headings, daily_doubles, places=places, origin="private-board")


class Table:
    def __init__(self, names=("Ana", "Bo", "Cy"), *, bots=(), dealt=None, start=True, **settings):
        self.now = 1_000_000
        self.game = Game("Host", Settings(**settings), dealt or deal_from(questions()))
        if self.game.settings.teams:
            self.game = teams.fill_with_teams(self.game)
        for name in names:
            self.do(moves.Join(name, by=name))
        for strength in bots:
            self.host(moves.AddBot, strength)
        if start:
            self.host(moves.Start)

    @property
    def phase(self):
        return "paused" if self.game.pause else self.game.phase

    @property
    def scores(self):
        return {player.name: self.game.scores[seat] for seat, player in self.game.seated.items()}

    @property
    def in_control(self):
        return self.game.player(self.game.control).name

    @property
    def answering(self):
        return self.game.player(self.game.answerer).name if self.phase == "answering" else None

    @property
    def winners(self):
        return [self.game.player(seat).name for seat in contenders(self.game)]

    def may_buzz(self):
        return [self.game.player(seat).name for seat in clue.may_buzz(self.game)]

    def seat(self, name):
        return next(player.seat for player in self.game.players if player.name == name)

    def view(self, name):
        return view(self.game, role_of(self.game, name))

    @property
    def console(self):
        return view(self.game, Role(host=True, console=True))

    @property
    def screen(self):
        return view(self.game, Role(host=True, screen=True))

    def do(self, move):
        self.game = settle(apply(self.game, move, self.now), self.now)

    def host(self, move, *arguments, **fields):
        self.do(move(*arguments, by="Host", **fields))

    def wait(self, ms):
        """With someone watching."""
        end = self.now + ms
        while (due := next_due(self.game)) is not None and due <= end:
            self.tick()
        self.now = end

    def tick(self):
        self.now = max(self.now, next_due(self.game))
        self.game = settle(self.game, self.now)

    def look_away(self, ms):
        self.now += ms
        self.game = settle(self.game, self.now)

    def outage(self, ms):
        self.now += ms
        self.game = settle(after_outage(self.game, self.now), self.now)

    def until(self, phase):
        while self.phase != phase:
            assert self.phase not in ("over", "paused"), f"reached {self.phase} before {phase}"
            self.tick()

    def pick(self, value=None, *, daily_double=False):
        self.until("board")
        dealt = self.game.deal
        chosen = next(
            clue
            for clue in self.game.unplayed
            if (clue in dealt.daily_doubles) == daily_double and value in (None, dealt.value(clue))
        )
        self.do(moves.Pick(chosen, by=self.game.player(self.game.control).browsers[0]))
        return chosen

    def buzz(self, name, ago=0, **fields):
        self.do(moves.Buzz(self.now - ago, by=name, **fields))

    def win_buzz(self, name):
        self.until("buzzing")
        self.buzz(name)
        self.until("answering")

    def answer(self, name, letter):
        self.do(moves.Answer(letter, by=name))

    def type(self, name, text):
        self.do(moves.Answer("", text, by=name))

    def wager(self, name, typed):
        self.do(moves.Wager(str(typed), by=name))

    def get_right(self, name):
        self.win_buzz(name)
        self.answer(name, RIGHT)

    def miss(self, name):
        self.win_buzz(name)
        self.answer(name, "ABCDEF"[self.game.choices_left[1]])

    def earn(self, **values):
        for name, value in values.items():
            self.pick(abs(value))
            (self.get_right if value > 0 else self.miss)(name)
        self.until("board")

    def to_final(self):
        for _ in range(self.game.deal.rounds - self.game.round):
            self.until("board")
            self.host(moves.EndRound)
        self.until("final-wager")

    def play_final(self, **plays):
        """Each play is a wager and a letter."""
        self.to_final()
        for name, (wager, _) in plays.items():
            self.wager(name, wager)
        for name, (_, letter) in plays.items():
            self.answer(name, letter)
