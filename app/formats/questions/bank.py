"""Any supported upload, read as a bank of questions."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import chain
from pathlib import PurePath

from app.formats.questions.aiken import read_aiken
from app.formats.questions.detect import is_workbook, questions_then_answers, text_format
from app.formats.questions.gift import read_gift
from app.formats.questions.opentdb import credit_of, read_opentdb
from app.formats.questions.opentriviaqa import read_opentriviaqa
from app.formats.questions.pair import pair_drafts
from app.formats.questions.reading import Entry, Skipped, Upload, sort_entries
from app.formats.questions.tables.delimited import find_delimiter, read_delimited
from app.formats.questions.tables.sheet import Layout, Sheet
from app.formats.questions.tables.table import FREE_RESPONSE, Table, TableReport
from app.formats.questions.usable import Draft, clean, without_repeats
from app.formats.text import FormatError, encoding_name
from app.rules.question import Question

OPENTRIVIAQA_CREDIT = "Questions from OpenTriviaQA, licensed under CC BY-SA 4.0"
AUTOMATIC = Layout()
FORMAT_NAMES = {
    "pair": "a classic pair",
    "opentdb": "Open Trivia DB JSON",
    "opentriviaqa": "OpenTriviaQA",
    "aiken": "Aiken",
    "gift": "GIFT",
    "table": "a table",
}


@dataclass(frozen=True)
class Reading:
    file: str
    format: str
    questions: list[Question]  # in the file's order, repeats included
    skipped: list[Skipped]
    encoding: str = ""  # none for a workbook
    credit: str = ""
    tables: list[TableReport] = field(default_factory=list)
    doubts: list[str] = field(default_factory=list)  # for the admin to check before trusting the answers

    @cached_property
    def distinct(self) -> list[Question]:
        return without_repeats(self.questions)

    @property
    def title(self) -> str:
        return title_of(self.file) or "Questions"

    @property
    def description(self) -> str:
        encoding = encoding_name(self.encoding)
        return f"{FORMAT_NAMES[self.format]} in {encoding or 'a workbook'}"

    @property
    def refusal(self) -> FormatError | None:
        """Why no bank can be made of this, if none can."""
        if self.questions:
            return None
        if not self.skipped:
            return FormatError(self.file, "there are no questions in it.")
        reason = Counter(entry.reason for entry in self.skipped).most_common(1)[0][0]
        if reason == FREE_RESPONSE:
            cause = (
                "these look like free-response clues, and Buzzboard needs wrong choices beside each right "
                "answer. If other columns hold them, mark those columns."
            )
            return FormatError(self.file, cause)
        line = next(entry.line for entry in self.skipped if entry.reason == reason)
        return FormatError(self.file, f"{reason}. The file has no usable question.", line)


def read_bank(
    files: Sequence[Upload], layouts: Mapping[int, Layout] | None = None, default_layout: Layout = AUTOMATIC
) -> Reading:
    """Read one file, or the classic pair in either order.

    `layouts` corrects how tables are read: by a sheet's index, with `default_layout` for the rest.
    """
    if len(files) == 2:
        return _read_pair(*files)
    if len(files) != 1:
        raise FormatError(
            f"{len(files)} files", "give one file, or a classic questions file and its answers."
        )
    file = files[0]
    by_sheet = defaultdict(lambda: default_layout, layouts or {})
    if is_workbook(file):
        from app.formats.questions.tables.workbook import read_workbook

        return _read_tables(file.name, read_workbook(file), by_sheet)
    text, encoding = file.decoded()
    return replace(_read_text(file.name, text, by_sheet), encoding=encoding)


def title_of(file: str) -> str:
    words = clean(PurePath(file).stem.replace("-", " ").replace("_", " "))
    return words[:1].upper() + words[1:]


def _read_pair(first: Upload, second: Upload) -> Reading:
    for file in (first, second):
        if is_workbook(file):
            raise FormatError(file.name, "a workbook is a whole bank. Import one file at a time.")
    questions, answers = questions_then_answers(first, second)
    reading = _reading(questions.name, "pair", pair_drafts(questions, answers))
    return replace(reading, encoding=questions.decoded().encoding)


def _read_text(file: str, text: str, layouts: Mapping[int, Layout]) -> Reading:
    match name := text_format(text, file):
        case "opentdb":
            return replace(_reading(file, name, read_opentdb(text, file)), credit=credit_of(text))
        case "opentriviaqa":
            return replace(
                _reading(file, name, read_opentriviaqa(text, title_of(file))), credit=OPENTRIVIAQA_CREDIT
            )
        case "aiken":
            return _reading(file, name, read_aiken(text))
        case "gift":
            return _reading(file, name, read_gift(text))
    return _read_tables(file, [read_delimited(text, find_delimiter(text), file)], layouts)


def _read_tables(file: str, sheets: list[Sheet], layouts: Mapping[int, Layout]) -> Reading:
    tables = [Table(sheet, layouts[at]) for at, sheet in enumerate(sheets)]
    reading = _reading(file, "table", chain.from_iterable(table.entries() for table in tables))
    doubts = [doubt for table in tables for doubt in table.doubts()]
    return replace(reading, tables=[table.report() for table in tables], doubts=doubts + reading.doubts)


def _reading(file: str, format_name: str, entries: Iterable[Entry]) -> Reading:
    doubts = []

    def noting_doubts(entry: Entry) -> Entry:
        if isinstance(entry, Draft) and entry.doubt:
            doubts.append(f"At {Skipped(entry.line, '', entry.sheet).place}: {entry.doubt}")
        return entry

    return Reading(file, format_name, *sort_entries(map(noting_doubts, entries), file), doubts=doubts)
