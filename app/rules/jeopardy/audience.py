"""The audience plays along for a side score. Its answers are no part of the game's state."""

from typing import NamedTuple

from app.rules.jeopardy.board import top_value
from app.rules.jeopardy.game import Game
from app.rules.refusal import Refused

MOST_MEMBERS = 2000
TOP_SHOWN = 5


class Prize(NamedTuple):
    clue: int
    choices: tuple[int, ...]
    value: int


def may_vote(game: Game) -> bool:
    """From the moment the clue shows until a player's answer does."""
    shown = game.phase in ("reading", "buzzing", "answering", "final-clue") and not game.pause
    return shown and all(attempt.choice is None for attempt in game.attempts)


def vote_for(game: Game, clue: int | None, letter: str) -> int:
    if not may_vote(game) or clue not in (None, game.clue):
        raise Refused("Too late for that clue.")
    choice = game.question.choice_for(letter)
    if choice is None:
        raise Refused("Choose one of the answers.")
    return choice


def worth(game: Game, clue: int) -> int:
    """Face value. The Final has none, so it counts as the dearest clue of the round before it."""
    return top_value(game.round) if clue == game.deal.final else game.deal.value(clue)


def prizes(game: Game) -> tuple[Prize, ...]:
    """Only for revealed clues, or a side score would give the answer away."""
    return tuple(
        Prize(clue, game.right_choices(clue), worth(game, clue))
        for clue in game.played
        if not game.is_void(clue)
    )
