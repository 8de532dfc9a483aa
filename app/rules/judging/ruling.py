from collections.abc import Sequence
from typing import Literal

from app.rules.judging.english.grammar import TYPED_PADDING
from app.rules.judging.key import Key, key_for
from app.rules.judging.letters import verbatim
from app.rules.judging.nearness import is_near
from app.rules.judging.readings import MAX_LENGTH, Reading, gist, readings
from app.rules.judging.spelling import differs_by_plural, differs_by_slip

Ruling = Literal["right", "close", "wrong"]


def judge(typed: str, accepted: Sequence[str]) -> Ruling:
    """Close counts as wrong, but is worth a look from the host. In doubt, an answer is not right."""
    if not typed.strip():
        return "wrong"
    if typed in accepted:
        return "right"
    literal = verbatim(typed)
    if not literal:
        return "wrong"
    keys = [key_for(answer) for answer in accepted]
    if any(literal in key.literals for key in keys):
        return "right"
    if len(literal) > MAX_LENGTH:
        return "wrong"
    if any(_matches(reading, key) for reading in readings(typed, TYPED_PADDING) for key in keys):
        return "right"
    words = gist(typed, TYPED_PADDING)
    is_list = literal.count(",") > 1 or "/" in literal
    return "close" if words and any(is_near(words, key, is_list) for key in keys) else "wrong"


def _matches(typed: Reading, key: Key) -> bool:
    return any(
        typed.text == reading.text or differs_by_slip(typed, reading)
        for reading in (*key.whole, *key.short_names)
    ) or any(differs_by_plural(typed, reading) for reading in key.whole)
