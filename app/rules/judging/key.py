"""An accepted answer, prepared once for everyone who answers its clue."""

import re
from functools import lru_cache
from typing import NamedTuple

from app.rules.judging.english.grammar import KEY_PADDING, PAIR
from app.rules.judging.letters import verbatim
from app.rules.judging.markup import forms, swapped
from app.rules.judging.people import short_names
from app.rules.judging.readings import MAX_LENGTH, Reading, gist, readings
from app.rules.judging.words import Words

_CODE = re.compile(r"`+([^`]+)`+")


class Key(NamedTuple):
    literals: frozenset[str]
    texts: dict[Reading, str]  # every reading, in the shape that rapidfuzz searches
    short_names: frozenset[Reading] = frozenset()
    gists: frozenset[Words] = frozenset()  # what a near miss is measured against
    is_pair: bool = False


@lru_cache(maxsize=512)
def key_for(answer: str) -> Key:
    literal = verbatim(answer)
    if len(literal) > MAX_LENGTH:
        return Key(frozenset({literal}), {})
    if code := _CODE.fullmatch(literal):
        literals = {literal, code[1].strip(), code[1].strip().removesuffix("()")}
        return Key(frozenset(literals), {}, gists=_gists([code[1]]))
    plain = forms(answer)
    worded = [form for form in plain if not _is_symbols(form)]
    texts = worded + [other for form in worded for other in swapped(form)]
    if worded:
        texts.append(answer)
    whole = _read(texts)
    short = _read([name for form in worded for name in short_names(_unasked(form))])
    return Key(
        literals=frozenset({literal, *map(verbatim, plain)}),
        texts={reading: reading.text for reading in whole | short},
        short_names=short - whole,
        gists=_gists(worded),
        is_pair=bool(PAIR.search(answer)),
    )


def _is_symbols(form: str) -> bool:
    """In an operator or a smiley, every character matters."""
    return len(form.strip()) > 1 and not any(map(str.isalnum, form))


def _unasked(form: str) -> str:
    return re.sub(KEY_PADDING.pattern, "", form.strip(), flags=re.IGNORECASE).removesuffix("?")


def _read(texts: list[str]) -> frozenset[Reading]:
    return frozenset(reading for text in set(texts) for reading in readings(text, KEY_PADDING))


def _gists(texts: list[str]) -> frozenset[Words]:
    return frozenset(gist(text, KEY_PADDING) for text in texts) - {()}
