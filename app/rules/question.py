from hashlib import blake2b
from typing import Literal
from unicodedata import normalize

from msgspec import Struct

LETTERS = "ABCDEF"
MAX_BOARD_TEXT = 300
MAX_BOARD_CHOICE = 150

Difficulty = Literal["easy", "medium", "hard"]
DIFFICULTIES: tuple[Difficulty, ...] = ("easy", "medium", "hard")
Kind = Literal["choice", "open"]


class Question(Struct, frozen=True, omit_defaults=True):
    text: str
    choices: tuple[str, ...]  # of an open question: its accepted answers, the main one first
    answer: int  # index into choices
    category: str = ""
    difficulty: Difficulty | None = None
    explanation: str = ""
    id: int | None = None  # the bank's row that this is a copy of
    kind: Kind = "choice"

    @property
    def is_open(self) -> bool:
        return self.kind == "open"

    @property
    def fingerprint(self) -> str:
        """Equal for repeats: the same text and right answer, ignoring case and how accents are encoded."""
        identity = normalize("NFC", f"{self.text}\n{self.choices[self.answer]}").casefold()
        return blake2b(identity.encode(), digest_size=12).hexdigest()

    @property
    def suits_quiz(self) -> bool:
        """With two choices, a second try or a rebound would be free."""
        return not self.is_open and len(self.choices) >= 3

    @property
    def suits_board(self) -> bool:
        """Playable in Jeopardy, where it must also fit the big screen."""
        return (
            (self.is_open or self.suits_quiz)
            and len(self.text) <= MAX_BOARD_TEXT
            and max(map(len, self.choices)) <= MAX_BOARD_CHOICE
        )

    def choice_for(self, letter: str) -> int | None:
        """The choice that a typed letter names, in either case."""
        letters = [] if self.is_open else list(LETTERS[: len(self.choices)])
        typed = letter.strip().upper()
        return letters.index(typed) if typed in letters else None
