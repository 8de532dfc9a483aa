"""MushMario, MushFib and the four kinds of MushGhost."""

from collections.abc import Callable, Sequence
from itertools import count, pairwise
from typing import NamedTuple

from app.rules.knight.knight import Knight, is_prime

FIBONACCI = (1, 2, 3, 5, 8, 13, 21, 34, 55, 89, 144, 233, 377, 610, 987)
# A ghost code can be any length, but its story must stay readable.
MAX_SENTENCES = 40


class Bite(NamedTuple):
    """The HP that one kind of ghost mushroom takes. A negative amount heals."""

    amount: int
    reason: str


def eat_mario(knight: Knight) -> None:
    odds = 3 * ((knight.level + knight.items["PhoenixDown"]) % 5 + 1)
    gain = odds * (100 - odds) % 100
    prime = next(filter(is_prime, count(knight.hp + gain + 1)))
    knight.tell(f"The {odds} biggest odd numbers below 100 add up to a number ending in {gain}.")
    knight.tell(f"The next prime above {knight.hp} + {gain} is {prime}, his new HP.")
    knight.set_hp(prime)


def eat_fib(knight: Knight) -> None:
    if knight.hp == 1:
        knight.tell("HP 1 can fall no lower.")
        return
    below = max(number for number in FIBONACCI if number < knight.hp)
    knight.tell(f"HP falls from {knight.hp} to the Fibonacci number below it, {below}.")
    knight.set_hp(below)


def eat_ghosts(knight: Knight, digits: str, bites: Callable[[], dict[str, Bite]]) -> None:
    kinds = [digit for digit in digits if digit in "1234"]
    if not kinds:
        knight.tell("No digit from 1 to 4 follows the 13, so there is nothing to eat.")
    untold = 0
    for kind in kinds:
        told = len(knight.story)
        amount, reason = bites()[kind]
        verb = "heals" if amount < 0 else "takes"
        knight.tell(f"Type {kind} {verb} {abs(amount)} ({reason}), leaving HP {knight.hp - amount}.")
        knight.set_hp(knight.hp - amount)
        knight.check_death()
        if knight.rescued is False:
            break
        if told >= MAX_SENTENCES:
            del knight.story[told:]
            untold += 1
    if untold:
        knight.tell(f"Mushrooms eaten but not told here: {untold:,}.")


def ghost_bites(values: Sequence[int]) -> dict[str, Bite]:
    transformed = [(17 * abs(value) + 9) % 257 for value in values]
    return {
        "1": _last_extremes(values),
        "2": _mountain(values),
        "3": _first_extremes(transformed),
        "4": _runner_up(transformed[:3]),
    }


def _last_extremes(values: Sequence[int]) -> Bite:
    last = {value: position for position, value in enumerate(values)}
    high, low = last[max(values)], last[min(values)]
    return Bite(high + low, f"last maximum at position {high}, last minimum at {low}")


def _mountain(values: Sequence[int]) -> Bite:
    peak = values.index(max(values))
    rises = all(left < right for left, right in pairwise(values[: peak + 1]))
    falls = all(left > right for left, right in pairwise(values[peak:]))
    if rises and falls:
        return Bite(values[peak] + peak, f"a mountain with its peak {values[peak]} at position {peak}")
    return Bite(-2 + -3, "the list is no mountain")


def _first_extremes(values: Sequence[int]) -> Bite:
    high, low = values.index(max(values)), values.index(min(values))
    return Bite(high + low, f"once transformed, first maximum at position {high}, first minimum at {low}")


def _runner_up(values: Sequence[int]) -> Bite:
    start = f"once transformed, the list starts {', '.join(map(str, values))}"
    second = max((value for value in values if value < max(values)), default=None)
    if second is None:
        return Bite(-5 + -7, f"{start}: no second largest")
    position = values.index(second)
    return Bite(second + position, f"{start}: second largest {second} at position {position}")
