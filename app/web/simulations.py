"""What /knight and /circles share: the bounds on their work, and their examples."""

import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from flask import abort, request
from werkzeug.datastructures import FileStorage

from app.formats.text import FormatError, decode
from app.rules.refusal import Refused
from app.settings import IN_CHECKOUT, PACKAGE
from app.web.limits import limiter

MAX_BODY = 3_000_000
MAX_TEXT = 1_000_000
WAIT_SECONDS = 1
SWITCH_SECONDS = 0.0002

EXAMPLES = (PACKAGE.parent if IN_CHECKOUT else PACKAGE) / "examples"

rate_limit = limiter.shared_limit("60 per minute", scope="simulations", methods=["POST"])
_running = threading.Lock()


class Busy(Refused):
    def __init__(self) -> None:
        super().__init__("The server is busy with someone else's simulation. Try again in a few seconds.")


@contextmanager
def turn_to_simulate() -> Iterator[None]:
    """One at a time, since threads share one interpreter and two would finish no sooner."""
    if not _running.acquire(timeout=WAIT_SECONDS):
        raise Busy
    usual = sys.getswitchinterval()
    # A move waits out this interval after each of its many reads and writes. The default is 5 ms.
    sys.setswitchinterval(SWITCH_SECONDS)
    try:
        yield
    finally:
        sys.setswitchinterval(usual)
        _running.release()


def status_for(problem: Exception) -> int:
    return 503 if isinstance(problem, Busy) else 400


def example_text(folder: str, name: str, offered: dict[str, tuple[str, str]]) -> str:
    if name not in offered:
        abort(404)
    return (EXAMPLES / folder / name).read_text(encoding="utf-8")


def pasted_text(field: str) -> str:
    # A browser posts line breaks as CRLF, which must not push an accepted file over the limit.
    return request.form.get(field, "").replace("\r\n", "\n")


def uploaded_text(upload: FileStorage, limit: int = MAX_TEXT) -> str:
    file = upload.filename or "the upload"
    upload.seek(0)
    text = decode(upload.read(), file).text.replace("\r\n", "\n")
    check_length(text, file, limit)
    return text


def check_length(text: str, file: str, limit: int = MAX_TEXT) -> None:
    if len(text) > limit:
        raise FormatError(file, f"it is over this page's limit of {limit:,} characters.")
