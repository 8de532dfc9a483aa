"""The audience plays along for a side score. Its answers are no part of the game's state."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from app.rules.jeopardy.board import top_value
from app.rules.jeopardy.game import Game
from app.rules.refusal import Refused

MOST_MEMBERS = 2000
TOP_SHOWN = 5


class Prize(NamedTuple):
    clue: int
    choices: tuple[int, ...]
    value: int


class Audience(Struct, frozen=True):
    members: dict[str, str] = {}  # names by browser, in order of arrival
    votes: dict[int, dict[str, int]] = {}  # by clue, each browser's choice

    def named(self, name: str) -> str | None:
        """The browser of the member with this name, in any letter case."""
        wanted = name.casefold()
        return next((browser for browser, other in self.members.items() if other.casefold() == wanted), None)

    def admit(self, browser: str, name: str) -> "Audience":
        if len(self.members) >= MOST_MEMBERS:
            raise Refused(
                f"The audience is full, at {MOST_MEMBERS:,} people. You can still watch the big screen."
            )
        return replace(self, members=self.members | {browser: name})

    def dismiss(self, browser: str) -> "Audience":
        return replace(self, members={b: name for b, name in self.members.items() if b != browser})

    def votes_on(self, clue: int) -> dict[str, int]:
        return self.votes.get(clue, {})

    def with_vote(self, clue: int, browser: str, choice: int) -> "Audience":
        if browser in self.votes_on(clue):
            raise Refused("Your answer is already in.")
        return replace(self, votes=self.votes | {clue: self.votes_on(clue) | {browser: choice}})

    def all_voted(self, clue: int) -> bool:
        return self.members.keys() <= self.votes_on(clue).keys()

    def poll(self, clue: int) -> Counter[int]:
        return Counter(self.votes_on(clue).values())

    def scores(self, on_offer: Iterable[Prize]) -> Counter[str]:
        """By browser."""
        scores: Counter[str] = Counter()
        for prize in on_offer:
            for browser, choice in self.votes_on(prize.clue).items():
                if choice in prize.choices:
                    scores[browser] += prize.value
        return scores

    def ranking(self, on_offer: tuple[Prize, ...]) -> list[tuple[str, int]]:
        """Each member's browser and score, best first. Of equals, the first to arrive leads."""
        scores = self.scores(on_offer)
        return sorted(((browser, scores[browser]) for browser in self.members), key=lambda scored: -scored[1])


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
