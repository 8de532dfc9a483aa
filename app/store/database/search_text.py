"""The form in which text is kept for searching, since SQLite and PostgreSQL compare letters differently."""

import re
from unicodedata import normalize

# Only the accents of Latin, Greek and Cyrillic. In other scripts a mark makes another word.
_ACCENTS = re.compile("[\u0300-\u036f]")
# Unicode does not take these apart, but people type them so.
_PLAIN_SPELLINGS = str.maketrans(
    {"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "\u0131": "i", "\u2018": "'", "\u2019": "'"}
)


def fold(text: str) -> str:
    """Without letter case or accents. Rows hold the result, so a change here needs a migration."""
    if text.isascii():
        return text.lower()
    bare = _ACCENTS.sub("", normalize("NFKD", text).casefold())
    return normalize("NFC", bare.translate(_PLAIN_SPELLINGS))
