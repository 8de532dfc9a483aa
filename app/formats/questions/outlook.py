"""What a set of questions can play, and what would make it play better."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from app.rules.jeopardy.board import MIXED_BAG, ROWS
from app.rules.jeopardy.deal import needed
from app.rules.question import DIFFICULTIES, LETTERS, MAX_BOARD_CHOICE, MAX_BOARD_TEXT, Question

ONE_BOARD, TWO_BOARDS = needed(1), needed(2)
FULL_QUIZ = 6
NAMED_CATEGORIES = 4


def playable(for_quiz: int, for_board: int) -> str:
    if for_board >= TWO_BOARDS:
        return "Enough for two full boards and the Final, and for the quiz show."
    if for_board >= ONE_BOARD:
        missing = TWO_BOARDS - for_board
        return f"Enough for one board and the Final, and for the quiz show. Two boards need {missing} more."
    if not for_quiz:
        return "Nothing to play yet: both games need questions with three or more choices."
    quiz = "the quiz show" if for_quiz >= FULL_QUIZ else "a short quiz show"
    return (
        f"Enough for {quiz}. A Jeopardy board needs {ONE_BOARD - for_board} more, from this bank or another."
    )


def outlook(questions: Sequence[Question]) -> list[str]:
    for_quiz = sum(question.suits_quiz for question in questions)
    on_board = [question for question in questions if question.suits_board]
    remarks = [playable(for_quiz, len(on_board))]
    if two_choices := len(questions) - for_quiz:
        remarks.append(f"{two_choices:,} with only two choices will be kept but not played.")
    if too_long := for_quiz - len(on_board):
        remarks.append(
            f"{too_long:,} will play only in the quiz show: the big screen fits {MAX_BOARD_TEXT} characters "
            f"a question and {MAX_BOARD_CHOICE} a choice."
        )
    return remarks + _category_remarks(on_board) + _answer_remarks(questions)


def _category_remarks(questions: Sequence[Question]) -> list[str]:
    ratings: defaultdict[str, list[str | None]] = defaultdict(list)
    for question in questions:
        ratings[question.category].append(question.difficulty)
    columns = {name: held for name, held in ratings.items() if name and len(held) >= ROWS}
    remarks = []
    if columns:
        remarks.append(
            f"{len(columns):,} {'category' if len(columns) == 1 else 'categories'} can fill a column."
        )
    if mixed := len(questions) - sum(map(len, columns.values())):
        remarks.append(f"{mixed:,} without a category of five or more will play as “{MIXED_BAG}”.")
    if questions and not any(question.difficulty for question in questions):
        return [*remarks, "None has a difficulty, so clues take their values by chance."]
    for difficulty in DIFFICULTIES:
        if lacking := [name for name, held in columns.items() if difficulty not in held]:
            remarks.append(
                f"{_listed(lacking)} {'has' if len(lacking) == 1 else 'have'} no {difficulty} question."
            )
    return remarks


def _answer_remarks(questions: Sequence[Question]) -> list[str]:
    places = Counter(question.answer for question in questions if question.suits_quiz)
    if places.total() < 10:
        return []
    place, times = places.most_common(1)[0]
    share = times / places.total()
    if share <= 0.5:
        return []
    return [f"{share:.0%} of the answers are {LETTERS[place]}, which players may notice."]


def _listed(names: list[str]) -> str:
    if len(names) > NAMED_CATEGORIES:
        names = [*names[: NAMED_CATEGORIES - 1], f"{len(names) - NAMED_CATEGORIES + 1:,} other categories"]
    return " and ".join(filter(None, [", ".join(names[:-1]), names[-1]]))
