from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from app.rules import quiz as rules
from app.rules.question import Question
from app.rules.quiz import Quiz
from app.rules.quiz_view import view
from app.rules.ranking import ordinal
from app.rules.refusal import Refused

SIX = tuple(Question(f"Question {n}?", ("w", "x", "y", "z"), 0) for n in range(6))


def make(quiz, move):
    return {"retry": rules.retry, "skip": rules.skip}.get(move, lambda quiz: rules.answer(quiz, move))(quiz)


def play(script, questions=SIX):
    quiz = Quiz("Joe Student", questions)
    for move in script.split():
        quiz = make(quiz, move)
    return quiz


@pytest.mark.parametrize(
    ("script", "awards"),
    [
        ("a A a a a a", [10, 100, 1000, 10_000, 100_000, 1_000_000]),
        ("a a b retry a a a a", [10, 100, 500, 5000, 50_000, 500_000]),
        ("a a b skip a a a", [10, 100, 0, 1000, 10_000, 100_000]),
        ("b retry a a a a a a", [5, 50, 500, 5000, 50_000, 500_000]),
    ],
)
def test_each_award_builds_on_the_last(script, awards):
    quiz = play(script)
    assert ([step.award for step in quiz.steps], quiz.total, quiz.phase) == (awards, sum(awards), "over")


def test_a_second_miss_ends_the_game_on_0():
    quiz = play("a a b retry c")
    assert (quiz.phase, quiz.total) == ("over", 0)


@pytest.mark.parametrize("typed", ["b", "E", "", "AB", "1"])
def test_the_missed_letter_is_asked_again_like_any_invalid_entry(typed):
    quiz = play("b retry")
    assert quiz.heading == "Joe Student Here's Question Number 1 (second try)"
    with pytest.raises(Refused, match="Choose A, C or D"):
        rules.answer(quiz, typed)


def test_a_bank_of_four_plays_four():
    assert play("a a a a", tuple(rules.draw(SIX[:4], 1))).total == 11_110


def test_the_ladder_shows_what_a_second_try_would_lead_to():
    assert [rung.points for rung in view(play("a b retry")).ladder] == [10, 50, 500, 5000, 50_000, 500_000]


def test_ranks_are_written_as_ordinals():
    assert (
        " ".join(map(ordinal, (1, 2, 3, 4, 11, 12, 13, 21, 112)))
        == "1st 2nd 3rd 4th 11th 12th 13th 21st 112th"
    )


@given(st.lists(st.sampled_from(["a", "b", "c", "z", "retry", "skip"]), max_size=60))
def test_any_game_ends_within_18_moves_and_its_view_holds_no_secret(script):
    quiz = Quiz("Joe", SIX)
    for move in script:
        with suppress(Refused):
            quiz = make(quiz, move)
        done = len(quiz.steps)
        others = (*SIX[:done], *(replace(q, answer=3, explanation="Secret") for q in SIX[done:]))
        assert view(quiz) == view(replace(quiz, questions=others))
        assert quiz.turn < 18 or quiz.phase == "over"
        assert 0 <= quiz.total <= rules.TOP_SCORE
