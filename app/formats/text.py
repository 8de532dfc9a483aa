"""What every reader of users' files shares."""

from typing import NamedTuple

from charset_normalizer import from_bytes


class FormatError(Exception):
    """A file that cannot be used. The message names the file, the line if there is one, and the cause."""

    def __init__(self, file: str, cause: str, line: int | None = None) -> None:
        super().__init__(f"{file}, line {line}: {cause}" if line else f"{file}: {cause}")
        self.file = file
        self.cause = cause
        self.line = line


class Decoded(NamedTuple):
    text: str
    encoding: str


def decode(data: bytes, file: str) -> Decoded:
    match = from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1252"]).best()
    if match is None:
        raise FormatError(file, "this is not text in an encoding that Buzzboard reads. Save it as UTF-8.")
    return Decoded(str(match), match.encoding)


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
