"""The ways to read a text. Two texts say the same if they share a reading."""

import re
from typing import NamedTuple

from app.rules.judging.english.grammar import AFTER_LETTER_A, AND, ARTICLES, SAME_WORDS
from app.rules.judging.english.names import RULERS
from app.rules.judging.english.numbers import DAY_BEFORE_MONTH, RANGE
from app.rules.judging.letters import fold, foldings
from app.rules.judging.numbers import with_digits
from app.rules.judging.words import Words, is_number, joined, split

MAX_LENGTH = 300  # a longer text is only compared verbatim
MAX_PADDINGS = 3


class Reading(NamedTuple):
    words: Words
    text: str


def readings(text: str, padding: re.Pattern[str]) -> set[Reading]:
    """Each step is also left undone, since it may have taken part of the answer: It's a Wonderful Life."""
    found = {split(folded) for folded in foldings(text) if len(folded) <= MAX_LENGTH}
    found = {layer for words in found for layer in _peeled(words, padding)}
    found |= {form for words in found for form in (_without_articles(words), _standard(words))}
    return {Reading(words, joined(words)) for words in found if words}


def gist(text: str, padding: re.Pattern[str]) -> Words:
    """The barest reading."""
    return _standard(_peeled(split(fold(text)), padding)[-1])


def _peeled(words: Words, padding: re.Pattern[str]) -> list[Words]:
    """With ever less around the answer: um I think it's Rome."""
    layers = [words]
    while len(layers) <= MAX_PADDINGS and padding.search(text := " ".join(layers[-1])):
        layers.append(tuple(padding.sub("", text, count=1).split()))
    return layers


def _standard(words: Words) -> Words:
    """With digits and abbreviations, and without the words that change nothing."""
    text = " ".join(SAME_WORDS.get(word, word) for word in _without_articles(with_digits(words)))
    text = RANGE.sub(" ", DAY_BEFORE_MONTH.sub(r"\2 \1", text))
    kept = tuple(word for word in text.split() if word != AND)
    if len(kept) > 2 and kept[0] in RULERS and is_number(kept[-1]):
        return kept[1:]
    return kept or words


def _without_articles(words: Words) -> Words:
    return tuple(word for place, word in enumerate(words) if not _is_article(word, words[place + 1 :]))


def _is_article(word: str, rest: Words) -> bool:
    if word not in ARTICLES or not rest:
        return False
    return len(word) > 1 or (len(rest[0]) > 1 and rest[0].isalpha() and rest[0] not in AFTER_LETTER_A)
