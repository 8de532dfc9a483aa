"""The quiz show as the classic terminal program."""

import sys
from codecs import BOM_UTF16_BE
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TypeVar

import click

from app.cli.files import read_bytes
from app.formats.questions.usable import without_repeats
from app.formats.summary import Score, read_summary, write_summary
from app.formats.text import FormatError, decode
from app.rules import quiz as rules
from app.rules.names import clean_name
from app.rules.question import LETTERS, Question
from app.rules.quiz import Quiz
from app.rules.ranking import ordinal
from app.rules.refusal import Refused

T = TypeVar("T")

CODE_PAGES = ("cp1252", "cp1250", "cp1251")


def deal(bank: Iterable[Question], seed: int) -> tuple[Question, ...]:
    """The browser's draw: a stored bank keeps only the first of any repeats."""
    return tuple(rules.draw([question for question in without_repeats(bank) if question.suits_quiz], seed))


def play_game(questions: tuple[Question, ...]) -> Score:
    quiz = Quiz(_ask("What's your name? > ", clean_name), questions)
    for question in questions:
        quiz = player_try(quiz)
        if quiz.phase == "missed":
            _say("That is not right. A second try wins half, but a second miss ends the game with 0.")
            again = _ask("Try again? (y/n) > ", _yes_or_no)
            quiz = player_try(rules.retry(quiz)) if again else rules.skip(quiz)
        _show_outcome(quiz, question)
        if quiz.phase == "over":
            break
    _say(f"\nGame over, {quiz.name}. Your final score is {quiz.total}.")
    return Score(quiz.name, quiz.total)


def show_question(quiz: Quiz) -> None:
    _say(f"\n{quiz.heading}\n{quiz.question.text}")
    for index, choice in enumerate(quiz.question.choices):
        _say("" if index == quiz.missed else f"{LETTERS[index]}. {choice}")


def player_try(quiz: Quiz) -> Quiz:
    show_question(quiz)
    return _ask("Your choice? > ", lambda letter: rules.answer(quiz, letter))


def record(score: Score, path: Path) -> list[Score]:
    """Appends the game, and returns every game in the file."""
    data = read_bytes(path) if path.exists() else b""
    text, detected = decode(data, str(path))
    encoding = _encoding_to_append(score.name, data, detected)
    earlier, problems = read_summary(data, str(path))
    for line, reason in problems:
        click.echo(f"{path}, line {line} is left out of the ranking. {reason}", err=True)
    new_line = "\n" if text and not text.endswith("\n") else ""
    try:
        with path.open("a", encoding=encoding, errors="replace") as summary:
            summary.write(new_line + write_summary([score]))
    except OSError as error:
        raise FormatError(str(path), f"cannot record the game: {error.strerror}.") from None
    return [*earlier, score]


def _encoding_to_append(name: str, data: bytes, detected: str) -> str:
    if data.startswith(BOM_UTF16_BE):
        return "utf_16_be"  # plain UTF-16 would carry on in this computer's byte order
    if detected not in CODE_PAGES:
        return detected
    # A few names are little to tell code pages apart by, so the new one is evidence too.
    for encoding in (detected, *CODE_PAGES):
        if name.encode(encoding, "replace").decode(encoding) == name:
            return encoding
    return detected


def sort_score(scores: Iterable[Score]) -> list[Score]:
    """Best first. Of equal scores, the earlier game comes first."""
    return sorted(scores, key=lambda game: -game.score)


def show_standing(own: Score, scores: list[Score]) -> None:
    ranked = sort_score(scores)
    rank = 1 + [game.score for game in ranked].index(own.score)
    _say(f"The best game ever: {ranked[0].name} with {ranked[0].score}.")
    _say(f"Your rank: {ordinal(rank)} of {len(ranked):,}.")


def _show_outcome(quiz: Quiz, question: Question) -> None:
    step = quiz.steps[-1]
    verdict = {"skipped": "Skipped.", "forfeit": "Wrong again."}.get(
        step.outcome, f"Right, for {step.award} points!"
    )
    _say(f"{verdict} The answer is {LETTERS[question.answer]}: {question.choices[question.answer]}")
    _say(f"Score so far: {quiz.total}")


def _yes_or_no(typed: str) -> bool:
    word = typed.strip().lower()
    if word not in ("y", "yes", "n", "no"):
        raise Refused("Type y or n.")
    return word.startswith("y")


def _ask(prompt: str, accept: Callable[[str], T]) -> T:
    while True:
        click.echo(prompt, nl=False)
        typed = sys.stdin.buffer.readline().decode(sys.stdin.encoding, "replace")
        if not typed:
            raise EOFError
        if not sys.stdin.isatty():
            click.echo()  # piped input leaves no line break on the screen
        try:
            return accept(typed)
        except Refused as refusal:
            _say(str(refusal))


def _say(text: str) -> None:
    """A character that the screen's encoding lacks must not end the game."""
    click.echo(text.encode(sys.stdout.encoding, "replace").decode(sys.stdout.encoding))
