from collections.abc import Sequence
from dataclasses import dataclass

from app.formats.questions.pair import pair_drafts
from app.formats.questions.reading import Skipped, Upload, sort_entries
from app.formats.text import FormatError
from app.rules.question import Question


@dataclass(frozen=True)
class Reading:
    format: str
    questions: list[Question]
    skipped: list[Skipped]


def read_bank(files: Sequence[Upload]) -> Reading:
    if len(files) != 2:
        raise FormatError("upload", "give a questions file and its answers file.")
    return Reading("pair", *sort_entries(pair_drafts(*files), files[0].name))
