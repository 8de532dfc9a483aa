"""What every reader of users' files shares."""

import codecs
from itertools import islice
from typing import NamedTuple

from app.rules.phrase import phrase

# The encodings to offer, as Python's name and the one that people know. `decode` takes others too.
ENCODINGS = {
    "utf_8": "UTF-8",
    "utf_16": "UTF-16",
    "cp1252": "Windows-1252 (Western European)",
    "cp1250": "Windows-1250 (Central European)",
    "cp1251": "Windows-1251 (Cyrillic)",
    "cp1253": "Windows-1253 (Greek)",
    "cp1254": "Windows-1254 (Turkish)",
    "cp1255": "Windows-1255 (Hebrew)",
    "cp1256": "Windows-1256 (Arabic)",
    "cp1257": "Windows-1257 (Baltic)",
    "mac_roman": "Mac OS Roman",
    "cp932": "Shift JIS (Japanese)",
    "cp949": "Windows-949 (Korean)",
    "gb18030": "GB 18030 (Simplified Chinese)",
    "cp950": "Big5 (Traditional Chinese)",
}
DETECTED = ["utf-8", "utf-8-sig", "utf-16", "cp1252", "cp1251", "cp1250"]
REPLACEMENT = "\ufffd"  # stands for a byte that does not fit the encoding
EXCERPT_REACH = 50  # characters on either side of the first accent


class FormatError(Exception):
    """A file that cannot be used. The message names the file, the line if there is one, and the cause."""

    def __init__(self, file: str, cause: str, line: int | None = None) -> None:
        super().__init__(
            phrase("%(file)s, line %(line)s: %(cause)s", file=file, line=str(line), cause=cause)
            if line
            else phrase("%(file)s: %(cause)s", file=file, cause=cause)
        )
        self.file = file
        self.cause = cause
        self.line = line

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (self.file, self.cause, self.line)  # so that it can come from a reader's process


class UnknownLayout(FormatError):
    """Its questions were not found, but they may be once its parts are marked."""


class Decoded(NamedTuple):
    text: str
    encoding: str


def decode(data: bytes, file: str, encoding: str | None = None) -> Decoded:
    """Detects the encoding unless one is given. A byte that does not fit it becomes `REPLACEMENT`."""
    encoding = encoding or _detect(data, file)
    try:
        text = data.decode(encoding, "replace")
        name = codecs.lookup(encoding).name.replace("-", "_").removesuffix("_sig")
    except (LookupError, ValueError):
        raise FormatError(file, f"“{encoding}” is not an encoding. Try utf-8 or windows-1252.") from None
    # Plain ASCII reads alike in most encodings. It goes by the one that can hold whatever is added to it.
    return Decoded(text.removeprefix("\ufeff"), "utf_8" if text.encode(errors="replace") == data else name)


def _detect(data: bytes, file: str) -> str:
    import chardet  # here, so that a server that only plays stays small

    encoding = chardet.detect(data, max_bytes=len(data) or 1, include_encodings=DETECTED)["encoding"]
    if encoding is None:
        raise FormatError(
            file, phrase("this is not text in an encoding that Buzzboard reads. Save it as UTF-8.")
        )
    return encoding


def encoding_name(encoding: str) -> str:
    return ENCODINGS.get(encoding, encoding).partition(" (")[0]


def accented_lines(text: str, count: int = 4) -> list[str]:
    """Excerpts from the first lines that a wrong encoding would garble. Plain ASCII has none."""
    lines = (line for line in text.splitlines() if not line.isascii())
    return [_excerpt(line) for line in islice(lines, count)]


def _excerpt(line: str) -> str:
    first = next(place for place, character in enumerate(line) if not character.isascii())
    start, end = max(0, first - EXCERPT_REACH), first + EXCERPT_REACH
    shown = "".join(character if character.isprintable() else " " for character in line[start:end])
    return ("…" if start else "") + shown.strip() + ("…" if end < len(line) else "")


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
