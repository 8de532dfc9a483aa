"""What play has shown about questions: hosts' flags, and how often each was answered rightly."""

from sqlalchemy import ColumnElement, and_, case, func, select, update

from app.store.database.connection import db, writing
from app.store.models.banks import Bank, QuestionRow
from app.store.questions.bank_questions import Page, page_of, revise

ENOUGH_ANSWERS = 10
EASY_FROM_PERCENT = 70
HARD_BELOW_PERCENT = 40

_FLAGGED = select(QuestionRow).join(Bank).where(Bank.published, QuestionRow.flag.is_not(None))


def flagged(page: int = 1) -> Page:
    return page_of(_FLAGGED, page)


def count_flagged() -> int:
    return db.session.scalar(_FLAGGED.with_only_columns(func.count(QuestionRow.id))) or 0


def dismiss_flag(question_id: int) -> None:
    with writing():
        db.session.execute(update(QuestionRow).filter_by(id=question_id).values(flag=None))


def count_unrated(bank_id: int) -> tuple[int, int]:
    """How many questions have no difficulty, and how many of those could be given one."""
    query = select(func.count(), func.count().filter(_ratable(bank_id)))
    query = query.where(QuestionRow.bank_id == bank_id, QuestionRow.difficulty.is_(None))
    unrated, ratable = db.session.execute(query).one()
    return unrated, ratable


def rate_from_play(bank_id: int) -> int:
    """Returns how many questions were rated."""
    percent = QuestionRow.asked_right * 100.0 / QuestionRow.asked
    rating = case(
        (percent >= EASY_FROM_PERCENT, "easy"), (percent < HARD_BELOW_PERCENT, "hard"), else_="medium"
    )
    with writing():
        revise(bank_id)
        rate = update(QuestionRow).where(_ratable(bank_id)).values(difficulty=rating)
        return db.session.connection().execute(rate).rowcount


def _ratable(bank_id: int) -> ColumnElement[bool]:
    return and_(
        QuestionRow.bank_id == bank_id, QuestionRow.difficulty.is_(None), QuestionRow.asked >= ENOUGH_ANSWERS
    )
