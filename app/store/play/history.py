"""The quiz show's results as summary.txt knows them."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

from sqlalchemy import select

from app.formats.summary import Score, Summary
from app.store.database.connection import db, writing
from app.store.database.locks import exclusively
from app.store.models.results import RemovedScore, Result
from app.store.play import results

BATCH = 200


@dataclass
class ImportPlan:
    """A file's games: those to add, and how many are stored already or were removed by the admin."""

    new: list[Score] = field(default_factory=list)
    stored: int = 0
    removed: int = 0


def quiz_history() -> list[Score]:
    """Oldest first."""
    query = select(Result.name, Result.score).where(Result.board == "quiz")
    return [Score(*row) for row in db.session.execute(query.order_by(Result.finished_at, Result.id))]


def plan_import(scores: Iterable[Score]) -> ImportPlan:
    """New are those beyond the number already stored or removed for each name and score."""
    # In this order, a result removed between the two queries counts twice rather than not at all.
    stored = Counter(quiz_history())
    removed = Counter(db.session.scalars(select(RemovedScore.fingerprint)))
    plan = ImportPlan()
    for score in scores:
        if stored[score]:
            stored[score] -= 1
            plan.stored += 1
        elif removed[fingerprint := results.fingerprint(*score)]:
            removed[fingerprint] -= 1
            plan.removed += 1
        else:
            plan.new.append(score)
    return plan


def import_scores(scores: Iterable[Score]) -> ImportPlan:
    with exclusively("history"):  # a form sent twice must not count the same lines as new twice
        plan = plan_import(scores)
        for start in range(0, len(plan.new), BATCH):
            with writing():
                results.record([_old_result(score) for score in plan.new[start : start + BATCH]])
    return plan


def add_history(scores: Iterable[Score]) -> int:
    """Says how many were new."""
    return len(import_scores(scores).new)


def describe_import(summary: Summary, plan: ImportPlan, verb: str = "added") -> str:
    counts = (
        f"Games {verb}: {len(plan.new):,}. Already stored: {plan.stored:,}. "
        f"Unreadable lines: {len(summary.problems):,}."
    )
    return f"{counts} Removed earlier and left out: {plan.removed:,}." if plan.removed else counts


def _old_result(score: Score) -> Result:
    return Result(board="quiz", name=score.name, score=score.score, ranked=True, finished_at=0)
