"""The part of a view that every role shares: the current clue, as far as it has been shown."""

from typing import Literal

from msgspec import Struct

from app.rules.jeopardy.game import Game

Kind = Literal["ordinary", "daily-double", "final", "tie-break"]


class ClueView(Struct, frozen=True):
    id: int
    kind: Kind
    category: str
    stake: int
    text: str = ""  # empty while wagers are made
    choices: tuple[str, ...] = ()
    struck: tuple[int, ...] = ()
    right: tuple[int, ...] = ()  # empty until the reveal
    explanation: str = ""
    void: bool = False


class Verdict(Struct, frozen=True):
    name: str
    choice: int | None
    amount: int
    right: bool


class Receipt(Struct, frozen=True):
    first: str
    margin_ms: int


def kind_of(game: Game, clue: int) -> Kind:
    if clue >= game.deal.final:
        return "final" if clue == game.deal.final else "tie-break"
    return "daily-double" if clue in game.deal.daily_doubles else "ordinary"


def clue_view(game: Game) -> ClueView | None:
    if game.phase in ("lobby", "board", "interval", "over"):
        return None
    heading = (game.clue, kind_of(game, game.clue), game.deal.category(game.clue), game.stake)
    revealed = game.phase in ("reveal", "final-reveal")
    if game.phase in ("wager", "final-wager") or (game.pause and not revealed):
        return ClueView(*heading)
    question = game.question
    struck = tuple(entry.choice for entry in game.attempts if entry.choice is not None and not entry.right)
    if not revealed:
        return ClueView(*heading, question.text, question.choices, struck)
    right, void = game.right_choices(game.clue), game.is_void(game.clue)
    return ClueView(*heading, question.text, question.choices, struck, right, question.explanation, void)


def verdicts(game: Game) -> tuple[Verdict, ...]:
    if game.phase in ("lobby", "board", "interval", "over"):
        return ()
    return tuple(Verdict(game.player(e.seat).name, e.choice, e.amount, e.right) for e in game.attempts)


def receipt(game: Game) -> Receipt | None:
    """After a contested buzz."""
    race = game.race
    if game.phase not in ("answering", "reveal") or race.winner not in race.presses or len(race.presses) < 2:
        return None
    assert race.winner is not None
    first, second = sorted(race.presses.values())[:2]
    return Receipt(game.player(race.winner).name, second - first)
