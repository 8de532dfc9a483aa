from collections.abc import Sequence
from typing import Literal

from app.rules.judging.english.grammar import TYPED_PADDING
from app.rules.judging.key import Key, key_for
from app.rules.judging.letters import verbatim
from app.rules.judging.nearness import is_near
from app.rules.judging.readings import MAX_LENGTH, Reading, gist, readings
from app.rules.judging.spelling import differs_by_plural, is_slip

Ruling = Literal["right", "close", "wrong"]

MAX_EDITS = 4  # from person to people, the furthest plural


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
    given = readings(typed, TYPED_PADDING)
    if any(_matches(given, key) for key in keys):
        return "right"
    words = gist(typed, TYPED_PADDING)
    is_list = literal.count(",") > 1 or "/" in literal
    return "close" if words and any(is_near(words, key, is_list) for key in keys) else "wrong"


def _matches(typed: set[Reading], key: Key) -> bool:
    from rapidfuzz.distance import OSA
    from rapidfuzz.process import extract_iter

    for given in typed:
        alike = extract_iter(given.text, key.texts, scorer=OSA.distance, score_cutoff=MAX_EDITS)
        for _, edits, reading in alike:
            if edits == 0 or (edits == 1 and is_slip(given, reading)):
                return True
            if reading not in key.short_names and differs_by_plural(given, reading):
                return True
    return False
