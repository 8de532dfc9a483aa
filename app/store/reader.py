"""Reads a large upload in a process of its own.

A pattern that searches megabytes of text keeps the interpreter for longer than a buzz can wait.
"""

import pickle
import sys
from collections.abc import Mapping, Sequence
from subprocess import PIPE, Popen

from app.formats.questions import Reading, Upload, read_bank
from app.formats.questions.tables.sheet import Layout
from app.formats.text import FormatError
from app.settings import PACKAGE

SMALL_BYTES = 200_000  # read sooner than a process would start


def read_aside(files: Sequence[Upload], layouts: Mapping[int, Layout] | None = None) -> Reading:
    """As `read_bank`."""
    if sum(len(file.data) for file in files) <= SMALL_BYTES:
        return read_bank(files, layouts)
    with Popen([sys.executable, "-m", __name__], stdin=PIPE, stdout=PIPE, cwd=PACKAGE.parent) as reader:
        assert reader.stdin
        assert reader.stdout
        with reader.stdin:
            pickle.dump((files, layouts), reader.stdin)
        outcome = pickle.load(reader.stdout)  # other threads run between the pipe's reads
    if isinstance(outcome, Reading):
        return outcome
    raise FormatError(*outcome)


def _outcome(files: Sequence[Upload], layouts: Mapping[int, Layout] | None) -> object:
    try:
        return read_bank(files, layouts)
    except FormatError as error:
        return error.file, error.cause, error.line


if __name__ == "__main__":
    pickle.dump(_outcome(*pickle.load(sys.stdin.buffer)), sys.stdout.buffer)
