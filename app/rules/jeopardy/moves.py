"""Everything that a person can do to a game."""

from typing import Literal

from msgspec import Struct

from app.rules.jeopardy.game import Strength


class Move(Struct, frozen=True, kw_only=True):
    by: str = ""  # the browser
    turn: int | None = None  # that its form was drawn for
    seat: int | None = None  # which of the browser's seats moves, or which one the host means
    player: str = ""  # whom the host's form showed in that seat


class Join(Move, frozen=True):
    name: str
    scripted: bool = True
    shared: bool = False  # one more player at this keyboard


class Claim(Move, frozen=True):
    token: str


class MoveOn(Move, frozen=True): ...


class Resume(Move, frozen=True): ...


class Play(Move, frozen=True):
    """A move made from a seat, by a person or a bot."""


class Pick(Play, frozen=True):
    clue: int


class Buzz(Play, frozen=True):
    pressed_at: int | None = None


class Answer(Play, frozen=True):
    letter: str


class Wager(Play, frozen=True):
    typed: str


class HostMove(Move, frozen=True):
    """A move that only the host may make."""


class AddBot(HostMove, frozen=True):
    strength: Strength = "regular"


class MoveLeft(HostMove, frozen=True): ...


class Start(HostMove, frozen=True):
    fill_with_bots: bool = False


class AskPause(HostMove, frozen=True): ...


class Skip(HostMove, frozen=True): ...


class EndRound(HostMove, frozen=True):
    round: int | None = None  # that its form was drawn for


class EndGame(HostMove, frozen=True): ...


class Remove(HostMove, frozen=True): ...


class SetScore(HostMove, frozen=True):
    typed: str


class Correct(HostMove, frozen=True):
    clue: int
    ruling: Literal["void", "accept", "undo"]
    letter: str = ""


class HandOver(HostMove, frozen=True):
    """Offers a seat, or with no seat the host's role, to whoever brings the token."""

    token: str
