"""What buzzboard import prints."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest

from app.formats.boards.layout import Place
from app.formats.boards.reading import BoardsReading
from app.formats.questions import Reading, Skipped
from app.formats.questions.outlook import outlook
from app.formats.questions.reading import Guess
from app.formats.questions.skips import by_reason
from app.formats.questions.usable import mix_in
from app.formats.text import counted
from app.rules.boards.board import FINAL, Board
from app.rules.question import Question

LISTED_SKIPS = 100


def as_data(reading: Reading) -> dict[str, object]:
    placed = zip_longest(reading.questions, reading.places)
    return _data(reading.format, [_as_record(*each) for each in placed], reading.skipped)


def boards_as_data(reading: BoardsReading, numbers: Sequence[int]) -> dict[str, object]:
    games = {number: reading.games[number - 1] for number in numbers}
    records = [_as_record(*each) for number, game in games.items() for each in _questions(game.board, number)]
    boards = [
        {"board": number, "title": game.board.name, "label": game.label, "categories": game.categories}
        for number, game in games.items()
    ]
    return _data(reading.source.format, records, reading.source.skipped) | {"boards": boards}


def boards_as_lines(reading: BoardsReading, numbers: Sequence[int], list_clues: bool) -> Iterator[str]:
    source = reading.source
    for number in numbers:
        game = reading.games[number - 1]
        clues = counted(len(game.board.written()), "clue")
        yield f"{number}. {game.label or game.board.name}, {clues}: {'; '.join(game.categories)}"
        if list_clues and len(numbers) == 1:
            for question, place in _questions(game.board, number):
                worth = "the Final" if place.round == "final" else f"{place.value:,}"
                yield f"{question.category}, {worth}{' (Daily Double)' if place.daily_double else ''}:"
                yield from _question_lines(question)
        yield from (f"  Check this! {note}" for note in game.notes)
    yield from _skip_lines(source.skipped, is_usable=True)
    boards = counted(len(reading.games), "board")
    yield f"Read as {source.format_name}: {boards}, {len(source.skipped):,} skipped."
    yield from _encoding_lines(source.encoding, source.accented)
    yield from (f"Check this! {note}" for note in source.notes)
    for guess in source.guesses:
        yield from _guess_lines(guess)


def as_lines(reading: Reading, list_questions: bool) -> Iterator[str]:
    if list_questions:
        for question in reading.questions:
            yield from _question_lines(question)
    yield from _skip_lines(reading.skipped, is_usable=bool(reading.questions))
    usable, skipped = len(reading.questions), len(reading.skipped)
    repeats = usable - len(reading.distinct)
    yield f"Read as {reading.description}: {usable:,} usable ({repeats:,} repeated), {skipped:,} skipped."
    yield from _encoding_lines(reading.encoding, reading.accented)
    for table in reading.tables:
        sheet = f"Sheet {table.sheet}: " if table.sheet else ""
        if table.columns:
            yield f"{sheet}Columns: {','.join(column.role for column in table.columns)}"
        yield from (sheet + note for note in table.notes)
    if reading.questions:
        yield from outlook(reading.distinct)
        yield from (f"Check this! {doubt}" for doubt in reading.lesser_doubts)
        for guess in reading.guesses:
            yield from _guess_lines(guess)


def _data(format_name: str, records: list[dict[str, object]], skipped: list[Skipped]) -> dict[str, object]:
    reasons = [{"line": entry.line, "reason": _reason_with_sheet(entry)} for entry in skipped]
    return {"format": format_name, "questions": records, "skipped": reasons}


def _as_record(question: Question, place: Place | None) -> dict[str, object]:
    fields = ("text", "choices", "answer", "category", "difficulty", "kind")
    media = [{"kind": question.media.kind, "name": question.media.name}] if question.media else []
    if told := question.answer_media:
        media.append({"kind": told.kind, "name": told.name, "with": "answer"})
    placed = place._asdict() if place else None
    return {name: getattr(question, name) for name in fields} | {"place": placed, "media": media}


def _questions(board: Board, number: int) -> Iterator[tuple[Question, Place]]:
    """Its finished clues."""
    for spot, clue in board.written():
        if clue.answer and (clue.text or clue.media):
            choices, right = mix_in(clue.text, clue.answer, clue.wrong)
            question = Question(
                clue.text,
                tuple(choices) if clue.wrong else (clue.answer, *clue.also),
                right[0],
                board.category(spot).name,
                kind="choice" if clue.wrong else "open",
                media=clue.media,
                answer_media=clue.answer_media,
            )
            yield (
                question,
                Place(number, "final" if spot == FINAL else spot.round + 1, clue.value, clue.daily_double),
            )


def _question_lines(question: Question) -> Iterator[str]:
    yield question.text
    for at, choice in enumerate(question.choices):
        mark = "=" if question.is_open else "*" if at == question.answer else " "
        yield f"  {mark} {choice}".replace("\n", "\n    ")


def _encoding_lines(encoding: str, accented: list[str]) -> Iterator[str]:
    if accented and not encoding.startswith("utf"):
        yield "If these letters look wrong, name the encoding with --encoding:"
        yield from (f"  {line}" for line in accented)


def _reason_with_sheet(entry: Skipped) -> str:
    return f"sheet {entry.sheet}: {entry.reason}" if entry.sheet else entry.reason


def _skip_lines(skipped: list[Skipped], is_usable: bool) -> Iterator[str]:
    if is_usable and len(skipped) <= LISTED_SKIPS:
        yield from (f"Skipped {entry.place}: {entry.reason}" for entry in skipped)
    else:
        yield from (f"Skipped {group.places}: {group.reason}" for group in by_reason(skipped))


def _guess_lines(guess: Guess) -> Iterator[str]:
    yield f"Check this! {guess.reason}"
    for question, answer, otherwise in guess.samples:
        yield f"  {question} -> {answer}" + (f" (read the other way: {otherwise})" if otherwise else "")
