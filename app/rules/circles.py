"""Circles and Arrows: a marker wanders a directed graph until every circle has a check."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import permutations
from random import Random
from typing import NamedTuple

MIN_CIRCLES = 2
MAX_CIRCLES = 20
GAMES = 10
MAX_CHECKS = 1_000_000
WALK_KEPT = 300

Arrow = tuple[int, int]


class Board(NamedTuple):
    size: int
    arrows: Counter[Arrow]  # each copy of an arrow adds to its odds

    @property
    def circles(self) -> range:
        return range(1, self.size + 1)


class Game(NamedTuple):
    checks: list[int]  # circle 1 first
    walk: list[int]  # the first WALK_KEPT circles checked

    @property
    def total(self) -> int:
        return sum(self.checks)


class Figures(NamedTuple):
    total_mean: float
    total_max: int
    total_min: int
    circle_mean: float
    circle_min: int
    circle_max: int


class Halt(Exception):
    """A run that cannot go on. The message is its report."""


class NotStronglyConnected(Halt):
    def __init__(self, start: int, end: int, parts: list[list[int]]) -> None:
        super().__init__(
            f"The board is not strongly connected: there is no path from circle {start} to circle {end}."
        )
        self.parts = parts


class Unfinished(Halt):
    def __init__(self, number: int, game: Game) -> None:
        missed = [str(circle) for circle, checks in enumerate(game.checks, 1) if not checks]
        super().__init__(
            f"Game {number} was unfinished at the limit of {MAX_CHECKS:,} checks. "
            f"Circles never reached: {', '.join(missed)}."
        )
        self.game = game


def play_games(board: Board, seed: int, games: int = GAMES) -> Iterator[Game]:
    require_strongly_connected(board)
    exits: list[list[int]] = [[] for _ in range(board.size + 1)]
    for start, end in sorted(board.arrows.elements()):
        exits[start].append(end)
    # Seeded with text, because Random treats the integers 7 and -7 alike.
    dice = Random(str(seed))
    for number in range(1, games + 1):
        game = _play(exits, dice)
        if not all(game.checks):
            raise Unfinished(number, game)
        yield game


def require_strongly_connected(board: Board) -> None:
    import networkx  # large, and most servers never need it

    graph: networkx.DiGraph[int] = networkx.DiGraph(list(board.arrows))
    graph.add_nodes_from(board.circles)
    parts = sorted(map(sorted, networkx.strongly_connected_components(graph)))
    if len(parts) > 1:
        start, end = next(
            pair for pair in permutations(board.circles, 2) if not networkx.has_path(graph, *pair)
        )
        raise NotStronglyConnected(start, end, parts)


def summarise(board: Board, games: Iterable[Game]) -> Figures:
    totals, fewest, most = zip(
        *((game.total, min(game.checks), max(game.checks)) for game in games), strict=True
    )
    mean = sum(totals) / len(totals)
    return Figures(mean, max(totals), min(totals), mean / board.size, min(fewest), max(most))


def _play(exits: list[list[int]], dice: Random) -> Game:
    """`exits` and `checks` are indexed by circle number, so neither uses its first place."""
    checks = [0] * len(exits)
    unchecked = len(exits) - 1
    walk = []
    circle = 1
    roll = dice.random  # three times as fast as dice.choice, in a loop of up to a million
    for move in range(MAX_CHECKS):
        if move < WALK_KEPT:
            walk.append(circle)
        checks[circle] += 1
        if checks[circle] == 1:
            unchecked -= 1
            if not unchecked:
                break
        ends = exits[circle]
        circle = ends[int(roll() * len(ends))]
    return Game(checks[1:], walk)
