"""The quiz show's results as summary.txt knows them."""

from collections import Counter
from collections.abc import Iterable

from sqlalchemy import select

from app.formats.summary import Score, Summary
from app.store import results
from app.store.db import db, writing
from app.store.locks import exclusively
from app.store.models.results import Result

BATCH = 200


def quiz_history() -> list[Score]:
    """Oldest first."""
    query = select(Result.name, Result.score).where(Result.board == "quiz")
    return [Score(*row) for row in db.session.execute(query.order_by(Result.finished_at, Result.id))]


def add_history(scores: Iterable[Score]) -> int:
    """Adds those beyond the number already stored for each name and score, and says how many that was."""
    with exclusively("history"):  # a form sent twice must not count the same lines as new twice
        stored = Counter(quiz_history())
        new = []
        for score in scores:
            stored[score] -= 1
            if stored[score] < 0:
                new.append(score)
        for start in range(0, len(new), BATCH):
            with writing():
                results.record([_old_result(score) for score in new[start : start + BATCH]])
    return len(new)


def describe_import(summary: Summary, added: int) -> str:
    known = len(summary.scores) - added
    return f"Games added: {added:,}. Already stored: {known:,}. Unreadable lines: {len(summary.problems):,}."


def _old_result(score: Score) -> Result:
    return Result(board="quiz", name=score.name, score=score.score, ranked=True, finished_at=0)
