"""How everyone did in a finished game: the players, their teams' members and the audience."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from app.rules.jeopardy.audience import Audience
from app.rules.jeopardy.game import Game
from app.rules.jeopardy.ledger import Entry
from app.rules.jeopardy.standings import contenders

HARDEST_SHOWN = 5


class Onlooker(NamedTuple):
    browser: str  # a secret: never put it in a page
    name: str
    place: int
    points: int


class Mark(NamedTuple):
    answer: str
    right: bool | None  # None: a correction has set it aside


class Difficulty(NamedTuple):
    clue: int
    right: int
    tried: int


def seat_places(game: Game) -> dict[int, int]:
    """Best first. Equal scores share a place, unless a tie-break parted them."""
    winners = contenders(game)
    merit = {seat: (game.scores[seat], seat in winners) for seat in game.seated}
    places = {seat: 1 + sum(other > own for other in merit.values()) for seat, own in merit.items()}
    return dict(sorted(places.items(), key=lambda placed: placed[1]))


def onlookers(game: Game, audience: Audience) -> list[Onlooker]:
    """Best first. Equal scores share a place: 1, 2, 2, 4."""
    places: dict[int, int] = {}
    return [
        Onlooker(browser, audience.members[browser], places.setdefault(points, position), points)
        for position, (browser, points) in enumerate(audience.ranking(game), 1)
    ]


def marks_of(game: Game, entries: Iterable[Entry]) -> dict[int, Mark]:
    """By clue, for one seat's or one member's entries."""
    rulings = {(entry.clue, entry.seat): entry.right for entry in game.ledger}
    return {
        entry.clue: Mark(_words(game, entry.clue, entry), rulings.get((entry.clue, entry.seat)))
        for entry in entries
        if entry.clue is not None and entry.clue in game.played
    }


def audience_marks(game: Game, audience: Audience) -> dict[str, dict[int, Mark]]:
    """By browser, and then by clue."""
    marks: dict[str, dict[int, Mark]] = {browser: {} for browser in audience.members}
    for clue in game.played:
        right, said, is_void = audience.were_right(game, clue), audience.said_on(clue), game.is_void(clue)
        for browser, choice in audience.votes_on(clue).items():
            answer = said.get(browser) or game.deal.questions[clue].choices[choice]
            marks.setdefault(browser, {})[clue] = Mark(answer, None if is_void else browser in right)
    return marks


def hardest(game: Game, audience: Audience) -> list[Difficulty]:
    """By the share of people's answers that were right, and then by how many tried. Bots do not count."""
    by_people = [entry for entry in game.ledger if not game.player(entry.seat).bot]
    tried = Counter(entry.clue for entry in by_people)
    right = Counter(entry.clue for entry in by_people if entry.right)
    solved = {entry.clue for entry in game.ledger if entry.right}
    clues = (
        Difficulty(
            clue,
            right[clue] + len(audience.were_right(game, clue)),
            tried[clue] + len(audience.votes_on(clue)),
        )
        for clue in game.played
        if not game.is_void(clue)
    )
    hard = (each for each in clues if each.right < each.tried or not (each.tried or each.clue in solved))
    return sorted(hard, key=lambda each: (each.right / (each.tried or 1), -each.tried))[:HARDEST_SHOWN]


def _words(game: Game, clue: int, entry: Entry) -> str:
    if entry.choice is not None:
        return game.deal.questions[clue].choices[entry.choice]
    return entry.said or ("(aloud)" if entry.answered else "(no answer)")
