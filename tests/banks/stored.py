"""What the database holds, for tests to assert on."""

from sqlalchemy import func, select, update

from app.rules.question import Question
from app.store.database.connection import db, writing
from app.store.models.banks import QuestionRow
from app.store.questions import bank_questions, banks


def numbered(count):
    return [Question(f"Question {number}?", ("a", "b", "c"), 0) for number in range(count)]


def open_ones(count):
    return [Question(f"Question {number}?", ("a",), 0, kind="open") for number in range(count)]


def added_banks(app):
    """Each bank after the starter bank, by name, with its questions."""
    with app.app_context():
        return {each.bank.name: bank_questions.all_questions(each.bank.id) for each in banks.list_banks()[1:]}


def rows_in(model):
    return db.session.scalar(select(func.count()).select_from(model))


def set_columns(question, **values):
    with writing():
        db.session.execute(update(QuestionRow).filter_by(id=question.id).values(values))
