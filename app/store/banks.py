"""Question banks."""

from collections.abc import Iterable

from sqlalchemy import insert

from app.formats.questions import Upload, read_bank
from app.rules.question import Question
from app.settings import PACKAGE
from app.store import clock
from app.store.db import db, writing
from app.store.models.banks import Bank, QuestionRow


def add_bank(name: str, questions: Iterable[Question], credit: str = "") -> Bank:
    """Stores the questions in order, and repeats once."""
    distinct: dict[str, Question] = {}
    for question in questions:
        distinct.setdefault(question.fingerprint, question)
    columns = ["text", "choices", "answer", "category", "difficulty", "explanation", "fingerprint", "suits_quiz", "suits_board"]
    with writing():
        bank = Bank(name=name, credit=credit, published=True, created_at=clock.now())
        db.session.add(bank)
        db.session.flush()
        rows = [{"bank_id": bank.id} | {c: getattr(q, c) for c in columns} for q in distinct.values()]
        if rows:
            db.session.execute(insert(QuestionRow), rows)
    return bank


def install_starter() -> None:
    files = [Upload(path.name, path.read_bytes()) for path in sorted((PACKAGE / "starter").glob("*.csv"))]
    add_bank("Starter bank", [question for file in files for question in read_bank([file]).questions])
