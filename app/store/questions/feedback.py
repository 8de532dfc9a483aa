"""What play reveals about a bank's questions. Call these inside `writing()`."""

from sqlalchemy import bindparam, update

from app.rules.question import Question
from app.store.database.connection import db
from app.store.models.banks import QuestionRow

LONGEST_FLAG = 600  # flags are indexed, and PostgreSQL refuses an index entry over 2,704 bytes

# Matches nothing if the admin has since deleted or rewritten the question.
_ORIGINAL = update(QuestionRow).where(
    QuestionRow.id == bindparam("dealt_id"), QuestionRow.fingerprint == bindparam("dealt_fingerprint")
)
_COUNT = _ORIGINAL.values(
    asked=QuestionRow.asked + bindparam("answers"), asked_right=QuestionRow.asked_right + bindparam("right")
)


def count_answer(question: Question, *choices: int) -> None:
    counts = {"answers": len(choices), "right": choices.count(question.answer)}
    db.session.connection().execute(_COUNT, _dealt(question) | counts)


def flag(question: Question, complaint: str) -> None:
    db.session.connection().execute(_ORIGINAL, _dealt(question) | {"flag": complaint[:LONGEST_FLAG]})


def _dealt(question: Question) -> dict[str, object]:
    return {"dealt_id": question.id, "dealt_fingerprint": question.fingerprint}
