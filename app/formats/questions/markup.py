"""HTML as plain text that means the same."""

import re

from app.formats.questions.superscripts import subscript, superscript
from app.formats.questions.usable import clean, unescape

BLOCK_TAG = re.compile(r"</?(?:p|br|div|li|tr|td|th|h[1-6]|pre|blockquote)\b[^<>]*>", re.IGNORECASE)
TAG = re.compile(r"<[/!]?[a-zA-Z-][^<>]*>")
INNERMOST_SCRIPT = re.compile(r"<(sup|sub)\b[^<>]*>((?:[^<]|<(?!/?su[pb]\b)){0,500}+)</\1\s*>", re.IGNORECASE)
DEEPEST_SCRIPT = 3
MEDIA_TAG = r"<(?:img|audio|video|source|iframe|embed)\s[^<>]*\bsrc\b|<svg\s"
MEDIA = re.compile(rf"{MEDIA_TAG}|!\[[^\[\]]*\]\(", re.IGNORECASE)
# A tag in use, as against one that is spoken of: "What does <br> do?", "Is List<int> a type?"
TAG_IN_USE = re.compile(
    r"(?<!\w )</(?:[abipsu]|em|strong|su[bp]|span|div|font|code|pre|tt|[ou]l|li|table|h[1-6])>"
    rf"|(?<!\w )<br ?/?>|{MEDIA_TAG}",
    re.IGNORECASE,
)


def from_html(html: str) -> str:
    for _ in range(DEEPEST_SCRIPT):
        html = INNERMOST_SCRIPT.sub(_script, html)
    return unescape(TAG.sub("", BLOCK_TAG.sub(" ", html)))


def from_possible_html(text: str) -> str:
    """For text that may hold HTML without saying so. A choice that is nothing but a tag is kept."""
    if TAG_IN_USE.search(text) and (clean(plain := from_html(text)) or MEDIA.search(text)):
        return plain
    return unescape(text)


def _script(element: re.Match[str]) -> str:
    text = unescape(TAG.sub("", element[2]))
    shifted = superscript(text) if element[1].lower() == "sup" else subscript(text)
    return shifted.replace("&", "&amp;").replace("<", "&lt;")
