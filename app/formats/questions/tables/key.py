"""How an answer column names the right choice. Decided for the whole column, as one row can be ambiguous."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple
from unicodedata import normalize

from app.formats.questions.tables.headers import ANSWER, OPTION
from app.formats.questions.tables.sheet import KeyStyle
from app.formats.questions.usable import places_of

MEANINGS = {
    KeyStyle.TEXT: "the right choice's text",
    KeyStyle.LETTER: "a letter, where A is the first choice",
    KeyStyle.FROM_1: "a position, where 1 is the first choice",
    KeyStyle.FROM_0: "a position, where 0 is the first choice",
    KeyStyle.APART: "the right answer itself, not repeated among the other choices",
}
MARKS = {KeyStyle.LETTER: "abcdefgh", KeyStyle.FROM_1: "123456789", KeyStyle.FROM_0: "0123456789"}
MARK = re.compile(rf"(?:(?:{OPTION}|{ANSWER})[ _]?)?\(?([a-h0-9])(?:[.,]0+|[.)])?")
MARK_AND_TEXT = re.compile(r"\(?([a-hA-H0-9])[.):] (.+)")
NUMBER = re.compile(r"[-−]?[0-9][0-9.,/]*")
BETWEEN_MARKS = re.compile(r" ?(?:[,;&|]|\band\b) ?")


class Keyed(NamedTuple):
    keys: list[str]
    choices: list[str]


class KeyReading(NamedTuple):
    style: KeyStyle
    doubt: str = ""


def places(key: str, choices: Sequence[str], style: KeyStyle) -> list[int]:
    """The choices that a cell names, or none if it cannot be read in this style."""
    if style == KeyStyle.TEXT:
        return places_of(key, choices)
    if both := MARK_AND_TEXT.fullmatch(key):
        place = MARKS[style].find(both[1].lower())
        return [place] if place in places_of(both[2], choices) else []
    key = normalize("NFKC", key).lower()
    parts = [key] if MARK.fullmatch(key) else BETWEEN_MARKS.split(key.rstrip(",;"))
    found = [MARKS[style].find(mark[1]) if (mark := MARK.fullmatch(part)) else -1 for part in parts]
    return found if all(0 <= place < len(choices) and choices[place] for place in found) else []


def choose_style(column: Iterable[Keyed], headers: str, key_comes_first: bool) -> KeyReading:
    """The style that makes sense of most rows. The headers' own hints settle a draw."""
    rows = [row for row in column if row.keys and any(row.choices)]
    styles = [KeyStyle.TEXT, KeyStyle.LETTER, KeyStyle.FROM_1, KeyStyle.FROM_0]
    if re.search(
        r"letter|index|position|answer\(s\)|time (?:limit|in)|correct.?option", headers, re.IGNORECASE
    ):
        styles.append(styles.pop(0))
    fits = {style: sum(bool(places(row.keys[0], row.choices, style)) for row in rows) for style in styles}
    # Any 0 means counting from 0, so without one that reading adds nothing.
    if not any(0 in places(row.keys[0], row.choices, KeyStyle.FROM_0) for row in rows if "0" in row.keys[0]):
        del fits[KeyStyle.FROM_0]
    best = max(fits, key=fits.__getitem__)

    wordy = sum(not MARK.fullmatch(row.keys[0].lower()) for row in rows)
    if key_comes_first and not fits[KeyStyle.TEXT]:
        if 2 * fits[best] < len(rows) < 2 * wordy:
            return KeyReading(KeyStyle.APART, "No answer is found among its row's choices.")
        # In a sheet of sums, small right answers look like positions.
        if rows and all(NUMBER.fullmatch(cell) for row in rows for cell in (*row.keys, *row.choices) if cell):
            if fits[best] <= 0.8 * len(rows):
                return KeyReading(KeyStyle.APART, f"It could also be {MEANINGS[KeyStyle.FROM_1]}.")
            return KeyReading(best, f"It could also be {MEANINGS[KeyStyle.APART]}.")
    return KeyReading(best, _doubt(best, fits, rows))


def _doubt(best: KeyStyle, fits: dict[KeyStyle, int], rows: list[Keyed]) -> str:
    def read(style: KeyStyle) -> list[list[int]]:
        return [places(row.keys[0], row.choices, style) for row in rows]

    for rival, fit in fits.items():
        if rival != best and fit == fits[best] and read(rival) != read(best):
            return f"It could also be {MEANINGS[rival]}."
    if best == KeyStyle.FROM_1 and KeyStyle.FROM_0 in fits:
        return "It also holds a 0, which counting from 1 does not explain."
    if best == KeyStyle.FROM_1 and all(read(KeyStyle.FROM_0)):
        return "It holds no 0 and never names the last choice, so it could also count from 0."
    if best == KeyStyle.FROM_0 and not all(read(best)):
        return "Some rows do not fit, so it could also count from 1."
    if best == KeyStyle.FROM_0 and read(best).count([0]) == 1:
        return "That rests on a single 0. If it is a slip, the column counts from 1."
    return ""
