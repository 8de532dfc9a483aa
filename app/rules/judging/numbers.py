"""Writes numbers one way, whether they came as digits, words or Roman numerals."""

import re
from decimal import Decimal

from app.rules.judging.english.grammar import AND
from app.rules.judging.english.numbers import BELOW_100, FRACTIONS, OH, ONE, POINT, SCALES, UNITS
from app.rules.judging.words import Words, is_number

# No C, D or M, which are more often letters: vitamin C, Washington DC.
ROMAN = {
    tens + ones: 10 * ten + one
    for ten, tens in enumerate(("", "x", "xx", "xxx", "xl", "l", "lx", "lxx", "lxxx"))
    for one, ones in enumerate(("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"))
    if tens + ones not in ("", "l")
}
_AMOUNT = re.compile(r"\d{1,15}(\.\d{1,9})?")


def with_digits(words: Words) -> Words:
    if fraction := _fraction(words):
        return fraction
    done: list[str] = []
    while words:
        word, used = words[0], 1
        if spoken := _spoken(words):
            word, used = spoken
        elif done and word in ROMAN:  # alone, a numeral may be the very thing asked for
            word = str(ROMAN[word])
        elif done and is_number(done[-1]):
            word = UNITS.get(word.removesuffix("s"), word)
        elif not done and re.fullmatch(r"\d+\.\d?0", word):  # 2.50, but not Python 3.10 or a German 1.000
            word = _written(Decimal(word))
        done += word.split()
        words = words[used:]
    return tuple(done)


def amount(words: Words) -> Decimal | None:
    """The value of an answer that is one number or one fraction."""
    match words:
        case [number] if _AMOUNT.fullmatch(number):
            return Decimal(number)
        case [top, "/", bottom] if _AMOUNT.fullmatch(top) and _AMOUNT.fullmatch(bottom) and Decimal(bottom):
            return Decimal(top) / Decimal(bottom)
    return None


def _fraction(words: Words) -> Words:
    if words == ("half",):
        return ("1", "/", "2")
    if len(words) == 2 and (parts := FRACTIONS.get(words[1].removesuffix("s"))):
        if words[0] in ONE:
            return ("1", "/", str(parts))
        if words[0] in BELOW_100 and words[1].endswith("s"):
            return (str(BELOW_100[words[0]]), "/", str(parts))
    return ()


def _spoken(words: Words) -> tuple[str, int] | None:
    """The number that the words begin with, and how many of them it takes."""
    if words[1:] and words[1] in SCALES and _AMOUNT.fullmatch(words[0]):
        return _written(Decimal(words[0]) * SCALES[words[1]]), 2
    value, used = _whole(words)
    if not used:
        return None
    rest = words[used:]
    year, more = _below_100(rest)
    if 10 <= value <= 20 and year >= 10:  # nineteen eighty-four
        return f"{value}{year}", used + more
    if 10 <= value <= 20 and rest[1:] and rest[0] == OH and rest[1] in BELOW_100:
        return f"{value}0{BELOW_100[rest[1]]}", used + 2
    if rest[1:] and rest[0] == POINT and all(word in BELOW_100 for word in rest[1:]):
        return f"{value}." + "".join(str(BELOW_100[word]) for word in rest[1:]), len(words)
    return str(value), used


def _whole(words: Words, below: int = 10**15) -> tuple[int, int]:
    """Each scale must be smaller than the one before it, so that a list of guesses is not added up."""
    value, used = _below_100(words)
    if not used and words[1:] and words[0] in ONE and words[1] in SCALES:
        value, used = 1, 1
    elif not used and words and words[0] in SCALES:
        value = 1
    while value and used < len(words) and value < (scale := SCALES.get(words[used], 0)) < below:
        value, used = value * scale, used + 1
        start = used + (words[used : used + 1] == (AND,))
        rest, more = _whole(words[start:], scale)
        if more and rest < scale:
            value, used = value + rest, start + more
    return value, used


def _below_100(words: Words) -> tuple[int, int]:
    for used in (2, 1):
        if len(words) >= used and (word := "".join(words[:used])) in BELOW_100:
            return BELOW_100[word], used
    return 0, 0


def _written(value: Decimal) -> str:
    return f"{value.normalize():f}"
