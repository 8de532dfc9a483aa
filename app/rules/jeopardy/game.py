"""The state of a game. Its field names are its stored form: see docs/architecture.md before changing one."""

from functools import cached_property
from typing import Literal

from msgspec import Struct

from app.rules.jeopardy.board import Deal, clues_of
from app.rules.jeopardy.ledger import Correction, Entry, corrected
from app.rules.jeopardy.settings import Settings
from app.rules.question import Question

SEATS = range(3)
UNDEALT = Deal(0, (), (), ())

Phase = Literal[
    "lobby", "board", "reading", "buzzing", "answering", "wager", "reveal", "interval",
    "final-wager", "final-clue", "final-reveal", "over",
]  # fmt: skip
CLUE_IN_PLAY = ("reading", "buzzing", "answering", "wager", "final-clue")
Strength = Literal["rookie", "regular", "champion"]
PauseReason = Literal["host", "unwatched", "idle"]


class Player(Struct, frozen=True, omit_defaults=True):
    seat: int
    name: str
    browser: str = ""  # several players share one in one-screen play; a bot has none
    bot: Strength | None = None
    scripted: bool = True  # False: JavaScript is off
    removed: bool = False
    nameless: bool = False  # a guest, who is kept off the leaderboard


class Race(Struct, frozen=True):
    """One opening of the buzzers. Each dict gives, by seat, the instant at which a press counted."""

    opens_at: int = 0
    presses: dict[int, int] = {}
    early: dict[int, int] = {}
    winner: int | None = None


class Reaction(Struct, frozen=True, array_like=True):
    seat: int
    ms: int
    won: bool


class Final(Struct, frozen=True):
    wagers: dict[int, int] = {}
    choices: dict[int, int | None] = {}
    deadlines: dict[int, int] = {}  # of the seats that may act now
    unrevealed: tuple[int, ...] = ()


class Pause(Struct, frozen=True):
    since: int
    reason: PauseReason


class Notice(Struct, frozen=True):
    """What the host did, for the room to see."""

    text: str
    after_clues: int


class Handover(Struct, frozen=True):
    token: str
    seat: int | None  # None: the host's role
    expires: int


class Game(Struct, frozen=True, omit_defaults=True, dict=True):
    host: str  # a browser
    settings: Settings
    deal: Deal = UNDEALT  # stored apart, once
    players: tuple[Player, ...] = ()
    has_audience: bool = False
    handover: Handover | None = None  # the latest pass
    older_handovers: tuple[Handover, ...] = ()
    last_claim: tuple[str, str] | None = None  # a browser and the token that it used

    phase: Phase = "lobby"
    turn: int = 0  # rises whenever forms drawn earlier stop being valid
    since: int = 0
    deadline: int | None = None
    pause: Pause | None = None
    pause_asked: bool = False
    quiet_clues: int = 0  # opened since a person last pressed anything

    round: int = 0
    round_ends: int = 0
    slot_ends: int | None = None
    control: int = 0
    clue: int = 0  # in play, or the last to be
    stake: int = 0
    answerer: int = 0
    race: Race = Race()
    final: Final = Final()
    tied: tuple[int, ...] = ()  # the seats that went to a tie-break
    late_wagers: tuple[int, ...] = ()  # the seats whose time to wager on this clue ran out
    ended_early: bool = False

    played: tuple[int, ...] = ()
    entries: tuple[Entry, ...] = ()
    corrections: dict[int, Correction] = {}
    reactions: tuple[Reaction, ...] = ()
    notice: Notice | None = None

    @cached_property
    def ledger(self) -> tuple[Entry, ...]:
        return tuple(corrected(self.entries, self.corrections, self.deal.final))

    @cached_property
    def scores(self) -> list[int]:
        """By seat."""
        scores = [0 for _ in SEATS]
        for entry in self.ledger:
            scores[entry.seat] += entry.amount
        return scores

    @cached_property
    def attempts(self) -> list[Entry]:
        """At the current clue."""
        return [entry for entry in self.ledger if entry.clue == self.clue]

    @cached_property
    def seated(self) -> dict[int, Player]:
        return {player.seat: player for player in self.players if not player.removed}

    def player(self, seat: int) -> Player:
        """Even one who has been removed."""
        return next(player for player in self.players if player.seat == seat)

    def seats_of(self, browser: str) -> tuple[int, ...]:
        return tuple(seat for seat, player in self.seated.items() if browser and player.browser == browser)

    @property
    def handovers(self) -> tuple[Handover, ...]:
        """The passes that have not been used, oldest first."""
        return (*self.older_handovers, self.handover) if self.handover else ()

    @property
    def question(self) -> Question:
        return self.deal.questions[self.clue]

    @property
    def unplayed(self) -> list[int]:
        played = set(self.played)
        return [clue for clue in clues_of(self.round) if clue not in played]

    @property
    def on_daily_double(self) -> bool:
        return self.clue in self.deal.daily_doubles

    @property
    def on_tie_break(self) -> bool:
        return self.clue > self.deal.final

    @property
    def choices_left(self) -> list[int]:
        struck = [attempt.choice for attempt in self.attempts]
        return [choice for choice in range(len(self.question.choices)) if choice not in struck]

    def right_choices(self, clue: int) -> tuple[int, ...]:
        return (self.deal.questions[clue].answer, *self.corrections.get(clue, Correction()).accepted)

    def is_void(self, clue: int) -> bool:
        return self.corrections.get(clue, Correction()).void
