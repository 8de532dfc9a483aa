"""Reads a large upload in a process of its own.

A pattern that searches megabytes of text keeps the interpreter for longer than a buzz can wait.
"""

import pickle
import sys
from collections.abc import Mapping, Sequence
from subprocess import PIPE, Popen
from threading import Timer

from app.formats.questions import Reading, Upload, read_bank
from app.formats.questions.detect import is_workbook
from app.formats.questions.tables.sheet import Layout
from app.formats.text import FormatError
from app.settings import PACKAGE

SMALL_BYTES = 200_000  # read sooner than a process would start
TIME_LIMIT_SECONDS = 120
READER = [sys.executable, "-m", __name__]

Outcome = Reading | tuple[str, str, int | None]  # or the parts of a FormatError


def read_aside(
    files: Sequence[Upload], layouts: Mapping[int, Layout] | None = None, encoding: str | None = None
) -> Reading:
    """As `read_bank`."""
    # A workbook can unpack to a thousand times its size.
    if sum(len(file.data) for file in files) <= SMALL_BYTES and not any(map(is_workbook, files)):
        return read_bank(files, layouts, encoding=encoding)
    try:
        outcome = _ask_reader((files, layouts, encoding))
    except (EOFError, OSError, pickle.UnpicklingError):
        cause = (
            f"reading it took over {TIME_LIMIT_SECONDS} seconds, or more memory than the server has. "
            "Split the file, or use the buzzboard import command."
        )
        raise FormatError(files[0].name, cause) from None
    if isinstance(outcome, Reading):
        return outcome
    raise FormatError(*outcome)


def _ask_reader(request: object) -> Outcome:
    """Killing the process at the time limit breaks its pipes, which ends the wait."""
    with Popen(READER, stdin=PIPE, stdout=PIPE, cwd=PACKAGE.parent) as reader:
        assert reader.stdin
        assert reader.stdout
        time_limit = Timer(TIME_LIMIT_SECONDS, reader.kill)
        time_limit.daemon = True
        time_limit.start()
        try:
            with reader.stdin:
                pickle.dump(request, reader.stdin)
            outcome: Outcome = pickle.load(reader.stdout)  # other threads run between the pipe's reads
            return outcome
        finally:
            time_limit.cancel()
            reader.kill()


def _outcome(files: Sequence[Upload], layouts: Mapping[int, Layout] | None, encoding: str | None) -> Outcome:
    try:
        return read_bank(files, layouts, encoding=encoding)
    except FormatError as error:
        return error.file, error.cause, error.line


if __name__ == "__main__":
    pickle.dump(_outcome(*pickle.load(sys.stdin.buffer)), sys.stdout.buffer)
