"""What buzzboard import prints."""

from collections.abc import Iterator

from app.formats.questions import Reading, Skipped
from app.formats.questions.outlook import outlook
from app.formats.questions.reading import Guess
from app.formats.questions.skips import by_reason
from app.rules.question import Question

LISTED_SKIPS = 100


def as_data(reading: Reading) -> dict[str, object]:
    return {
        "format": reading.format,
        "questions": [_as_record(question) for question in reading.questions],
        "skipped": [{"line": entry.line, "reason": _reason_with_sheet(entry)} for entry in reading.skipped],
    }


def as_lines(reading: Reading, list_questions: bool) -> Iterator[str]:
    if list_questions:
        for question in reading.questions:
            yield question.text
            for at, choice in enumerate(question.choices):
                mark = "=" if question.is_open else "*" if at == question.answer else " "
                yield f"  {mark} {choice}"
    yield from _skip_lines(reading)
    usable, skipped = len(reading.questions), len(reading.skipped)
    repeats = usable - len(reading.distinct)
    yield f"Read as {reading.description}: {usable:,} usable ({repeats:,} repeated), {skipped:,} skipped."
    if reading.accented and not reading.encoding.startswith("utf"):
        yield "If these letters look wrong, name the encoding with --encoding:"
        yield from (f"  {line}" for line in reading.accented)
    for table in reading.tables:
        sheet = f"Sheet {table.sheet}: " if table.sheet else ""
        yield f"{sheet}Columns: {','.join(column.role for column in table.columns)}"
        yield from (sheet + note for note in table.notes)
    if reading.questions:
        yield from outlook(reading.distinct)
        yield from (f"Check this! {doubt}" for doubt in reading.lesser_doubts)
        for guess in reading.guesses:
            yield from _guess_lines(guess)


def _as_record(question: Question) -> dict[str, object]:
    """A bank's question has no place on a board, and no media."""
    fields = ("text", "choices", "answer", "category", "difficulty", "kind")
    return {name: getattr(question, name) for name in fields} | {"place": None, "media": []}


def _reason_with_sheet(entry: Skipped) -> str:
    return f"sheet {entry.sheet}: {entry.reason}" if entry.sheet else entry.reason


def _skip_lines(reading: Reading) -> Iterator[str]:
    if reading.questions and len(reading.skipped) <= LISTED_SKIPS:
        yield from (f"Skipped {entry.place}: {entry.reason}" for entry in reading.skipped)
    else:
        yield from (f"Skipped {group.places}: {group.reason}" for group in by_reason(reading.skipped))


def _guess_lines(guess: Guess) -> Iterator[str]:
    yield f"Check this! {guess.reason}"
    for question, answer, otherwise in guess.samples:
        yield f"  {question} -> {answer}" + (f" (read the other way: {otherwise})" if otherwise else "")
