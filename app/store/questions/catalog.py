"""What the games can draw on. A catalog holds only ids, and is rebuilt only when one of its banks changes."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from functools import lru_cache
from typing import NamedTuple

from sqlalchemy import exists, select

from app.rules.jeopardy.deal import LEVELS, Stock, level_of
from app.rules.question import Question
from app.rules.refusal import Refused
from app.store.database.connection import db
from app.store.models.banks import Bank, QuestionRow


class Catalog(NamedTuple):
    quiz: Sequence[int]  # in stored order
    stock: Stock
    credit: str


def playable_banks() -> Sequence[Bank]:
    offered = (Bank.published, ~Bank.hidden, exists().where(QuestionRow.bank_id == Bank.id))
    return db.session.scalars(select(Bank).where(*offered).order_by(Bank.id)).all()


def catalog_of(bank_ids: Collection[int] = ()) -> Catalog:
    """Of these banks, or of all that players can see."""
    banks = [bank for bank in playable_banks() if not bank_ids or bank.id in bank_ids]
    quiz, stock = _index(str(db.engine.url), tuple((b.id, b.revision, b.created_at) for b in banks))
    return Catalog(quiz, stock, " ".join(dict.fromkeys(bank.credit for bank in banks if bank.credit)))


def fetch(ids: list[int]) -> list[Question]:
    rows = {row.id: row for row in db.session.scalars(select(QuestionRow).where(QuestionRow.id.in_(ids)))}
    if len(rows) < len(ids):
        raise Refused("The questions were being changed just then. Try again.")
    return [rows[id_].to_question() for id_ in ids]


@lru_cache(maxsize=8)
def _index(_database: str, editions: tuple[tuple[int, int, int], ...]) -> tuple[list[int], Stock]:
    row = QuestionRow
    query = (
        select(row.id, row.fingerprint, row.category, row.difficulty, row.suits_board)
        .where(row.bank_id.in_([bank_id for bank_id, *_ in editions]), row.suits_quiz)
        .order_by(row.id)
    )
    quiz = []
    stock: dict[str, list[list[int]]] = defaultdict(lambda: [[] for _ in LEVELS])
    fingerprints = set()
    spellings: dict[str, str] = {}
    for id_, fingerprint, category, difficulty, suits_board in db.session.connection().execute(query):
        if fingerprint not in fingerprints:  # two banks may hold the same question
            fingerprints.add(fingerprint)
            quiz.append(id_)
            if suits_board:
                stock[spellings.setdefault(category.casefold(), category)][level_of(difficulty)].append(id_)
    return quiz, dict(stock)
