"""Opening the files that a command is given."""

from pathlib import Path

from app.formats.text import FormatError, decode


def read_bytes(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        raise FormatError(str(path), f"cannot open the file: {error.strerror}.") from None


def read_text(path: Path) -> str:
    return decode(read_bytes(path), str(path)).text
