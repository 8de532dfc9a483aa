from sqlalchemy import JSON, BigInteger, ForeignKey, String, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column

from app.rules.question import Difficulty, Question
from app.store.db import Model

# Games remember question ids, so SQLite must never hand one out twice.
NEVER_REUSE_IDS = {"sqlite_autoincrement": True}


class Bank(Model):
    __tablename__ = "banks"
    __table_args__ = (NEVER_REUSE_IDS,)

    id: Mapped[int] = mapped_column(primary_key=True)
    name: Mapped[str]
    credit: Mapped[str] = mapped_column(default="")  # shown wherever its questions are played
    published: Mapped[bool] = mapped_column(default=False)  # False while an import is filling it
    hidden: Mapped[bool] = mapped_column(default=False)  # from players, by the admin
    revision: Mapped[int] = mapped_column(default=0)  # rises with every change to its questions
    created_at: Mapped[int] = mapped_column(BigInteger)


class QuestionRow(Model):
    __tablename__ = "questions"
    __table_args__ = (UniqueConstraint("bank_id", "fingerprint"), NEVER_REUSE_IDS)

    id: Mapped[int] = mapped_column(primary_key=True)
    bank_id: Mapped[int] = mapped_column(ForeignKey("banks.id", ondelete="CASCADE"), index=True)
    text: Mapped[str]
    choices: Mapped[list[str]] = mapped_column(JSON)
    answer: Mapped[int]
    category: Mapped[str]
    difficulty: Mapped[Difficulty | None] = mapped_column(String)
    explanation: Mapped[str]
    # Copies of Question's properties, so that dealing need not read the text.
    fingerprint: Mapped[str]
    suits_quiz: Mapped[bool]
    suits_board: Mapped[bool]
    # First answers by the audience and in the quiz show.
    asked: Mapped[int] = mapped_column(default=0)
    asked_right: Mapped[int] = mapped_column(default=0)
    flag: Mapped[str | None] = mapped_column(index=True)  # what a host found wrong with it

    def to_question(self) -> Question:
        return Question(
            self.text,
            tuple(self.choices),
            self.answer,
            self.category,
            self.difficulty,
            self.explanation,
            self.id,
        )
