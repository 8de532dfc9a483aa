"""What buzzboard import prints."""

from collections.abc import Iterator

from app.formats.questions import Reading
from app.formats.questions.outlook import outlook


def as_data(reading: Reading) -> dict[str, object]:
    fields = ("text", "choices", "answer", "category", "difficulty")
    return {
        "format": reading.format,
        "questions": [{name: getattr(question, name) for name in fields} for question in reading.questions],
        "skipped": [
            {"line": entry.line, "reason": f"sheet {entry.sheet}: " * bool(entry.sheet) + entry.reason}
            for entry in reading.skipped
        ],
    }


def as_lines(reading: Reading, list_questions: bool) -> Iterator[str]:
    if list_questions:
        for question in reading.questions:
            yield question.text
            yield from (
                f"  {'*' if at == question.answer else ' '} {c}" for at, c in enumerate(question.choices)
            )
    yield from (f"Skipped {entry.place}: {entry.reason}" for entry in reading.skipped)
    usable, skipped = len(reading.questions), len(reading.skipped)
    repeats = usable - len(reading.distinct)
    yield f"Read as {reading.description}: {usable:,} usable ({repeats:,} repeated), {skipped:,} skipped."
    for table in reading.tables:
        sheet = f"Sheet {table.sheet}: " * bool(table.sheet)
        yield f"{sheet}Columns: {','.join(column.role for column in table.columns)}"
        yield from (sheet + note for note in table.notes)
    if reading.questions:
        yield from outlook(reading.distinct)
        yield from (f"Check this! {doubt}" for doubt in reading.doubts)
