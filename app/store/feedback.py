"""What play reveals about a bank's questions. Call these inside `writing()`."""

from sqlalchemy import Update, update

from app.rules.question import Question
from app.store.db import db
from app.store.models.banks import QuestionRow

LONGEST_FLAG = 600  # flags are indexed, and PostgreSQL refuses an index entry over 2,704 bytes


def count_answer(question: Question, choice: int) -> None:
    right = int(choice == question.answer)
    counts = {"asked": QuestionRow.asked + 1, "asked_right": QuestionRow.asked_right + right}
    db.session.execute(_original_of(question).values(counts))


def flag(question: Question, complaint: str) -> None:
    db.session.execute(_original_of(question).values(flag=complaint[:LONGEST_FLAG]))


def _original_of(question: Question) -> Update:
    """Matches nothing if the admin has since deleted or rewritten it."""
    same = (QuestionRow.id == question.id, QuestionRow.fingerprint == question.fingerprint)
    return update(QuestionRow).where(*same).execution_options(synchronize_session=False)
