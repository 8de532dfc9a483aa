"""Where a board's circles and arrows go. Points are complex numbers, so turning one is a multiplication."""

from cmath import rect
from math import log2, pi, tau
from typing import NamedTuple

from app.rules.circles import Board

RING = 215
ARROWHEAD = 12
BEND = 0.14  # parts an arrow from the one that comes back


class Spot(NamedTuple):
    circle: int
    centre: complex
    label: complex


class Stroke(NamedTuple):
    start: int
    end: int
    copies: int
    path: str

    @property
    def width(self) -> float:
        return round(min(2 + 1.5 * log2(self.copies), 6), 1)


class Drawing(NamedTuple):
    radius: int
    spots: list[Spot]
    strokes: list[Stroke]


def draw(board: Board) -> Drawing:
    radius = min(36, 420 // board.size)
    outwards = {circle: rect(1, tau * (circle - 1) / board.size - pi / 2) for circle in board.circles}
    centres = {circle: RING * way for circle, way in outwards.items()}
    spots = [Spot(circle, centres[circle], (RING + radius + 32) * way) for circle, way in outwards.items()]
    strokes = [
        Stroke(start, end, copies, _arrow(centres[start], centres[end], radius))
        for (start, end), copies in sorted(board.arrows.items())
    ]
    return Drawing(radius, spots, strokes)


def _arrow(start: complex, end: complex, radius: int) -> str:
    if start == end:
        return _loop(start, radius)
    control = (start + end) / 2 - (end - start) * BEND * 1j
    tail = start + radius * _unit(control - start)
    head = end + (radius + ARROWHEAD) * _unit(control - end)
    return f"M{_xy(tail)} Q{_xy((tail + head) / 2 - (head - tail) * BEND * 1j)} {_xy(head)}"


def _loop(centre: complex, radius: int) -> str:
    """Drawn inside the ring, which leaves the outside to the labels."""
    out, back = (_unit(-centre) * rect(1, turn) for turn in (0.5, -0.5))
    reach = radius + 60
    points = (out * reach, back * reach, back * (radius + ARROWHEAD))
    return f"M{_xy(centre + out * radius)} C{' '.join(_xy(centre + point) for point in points)}"


def _unit(vector: complex) -> complex:
    return vector / abs(vector)


def _xy(point: complex) -> str:
    return f"{point.real:.1f},{point.imag:.1f}"
