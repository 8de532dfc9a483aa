"""Refuses an import that would fill SQLite's disk.

Undoing one is no remedy: deleting rows takes space too, and the file does not shrink afterwards.
"""

import shutil
from collections.abc import Iterable
from math import ceil

from flask import current_app
from sqlalchemy import text

from app.rules.question import Question
from app.rules.refusal import Refused
from app.settings import sqlite_file
from app.store.database.connection import db

MOST_SPARE_BYTES = 16_000_000  # for the write-ahead log, and for games to go on
ROW_BYTES = 200  # a question's other columns, and its index entries

_REUSABLE_BYTES = text("SELECT freelist_count * page_size FROM pragma_freelist_count, pragma_page_size")


def require_for_questions(questions: Iterable[Question]) -> None:
    require(sum(map(_stored_size, questions)))


def require(size: int) -> None:
    """Call before writing about `size` bytes. PostgreSQL's disk cannot be seen from here."""
    file = sqlite_file(current_app.config)
    if file is None:
        return
    growth = max(0, size - db.session.scalar(_REUSABLE_BYTES))
    needed = growth + min(4 * size, MOST_SPARE_BYTES)
    free = shutil.disk_usage(file.resolve().parent).free
    if needed > free:
        raise Refused(
            f"The server's disk is too full: this needs {ceil(needed / 1e6):,} MB, and {free // 10**6:,} MB "
            "are free. Free some space and try again."
        )


def _stored_size(question: Question) -> int:
    """The words are stored twice, once for searching. Pages are not filled to the brim."""
    words = "".join([question.text, *question.choices, question.category, question.explanation])
    return 3 * len(words.encode()) + ROW_BYTES
