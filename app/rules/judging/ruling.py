import re
from collections.abc import Sequence
from typing import Literal
from unicodedata import combining, normalize

Ruling = Literal["right", "close", "wrong"]


def judge(typed: str, accepted: Sequence[str]) -> Ruling:
    from rapidfuzz.fuzz import ratio

    if not typed.strip():
        return "wrong"
    given, keys = _plain(typed), [_plain(answer) for answer in accepted]
    if given in keys:
        return "right"
    return "close" if any(ratio(given, key) >= 75 for key in keys) else "wrong"


def _plain(text: str) -> str:
    text = "".join(char for char in normalize("NFKD", text.casefold().strip()) if not combining(char))
    bare = re.sub(r"^((what|who) (is|are|was|were) )?((the|an?) )?", "", text)
    return "".join(re.findall(r"^-(?=\d)|\.(?=\d)|[\w+#]", bare)) or text
