from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from app.rules.jeopardy.deal import TooFewQuestions, level_of
from app.rules.question import DIFFICULTIES, Question
from tests.jeopardy.table import deal_from, questions


def columns(dealt):
    return [dealt.questions[top : top + 5] for top in range(0, dealt.final, 5)]


def test_thirteen_categories_give_two_boards_and_the_final_with_no_repeat():
    dealt = deal_from(questions())
    assert len({*dealt.headings, dealt.category(dealt.final)}) == 13
    assert [dealt.value(clue) for clue in (0, 4, 30, 59)] == [200, 1000, 400, 2000]


def test_columns_aim_for_each_rounds_difficulties():
    levels = ["".join(q.difficulty[0] for q in column) for column in columns(deal_from(questions()))]
    assert levels == ["eemmh"] * 6 + ["emmhh"] * 6


def test_few_categories_return_with_fresh_questions():
    dealt = deal_from(questions(categories=6, each=15))
    assert len(set(dealt.headings[:6])) == len(set(dealt.headings[6:])) == 6


@given(
    st.lists(
        st.tuples(st.sampled_from(["", *"abcdefghijklmnopqrst"]), st.sampled_from([None, *DIFFICULTIES])),
        min_size=61,
        max_size=90,
    ),
    st.integers(),
)
def test_any_61_questions_make_a_full_game(kinds, seed):
    dealt = deal_from([Question(f"Q{n}", ("a", "b", "c"), 0, *kind) for n, kind in enumerate(kinds)], seed)
    assert len({q.id for q in dealt.questions}) == len(dealt.questions) == min(64, len(kinds))
    for heading, column in zip(dealt.headings, columns(dealt), strict=True):
        levels = [level_of(question.difficulty) for question in column]
        assert levels == sorted(levels)
        assert heading == "Mixed bag" or {question.category for question in column} == {heading}


def test_questions_with_no_category_are_a_mixed_bag():
    dealt = deal_from([replace(question, category="") for question in questions()])
    assert set(dealt.headings) == {"Mixed bag"}


def test_a_classic_file_of_fifty_is_eleven_short_but_plays_one_round():
    bank = questions(categories=1, each=50)
    with pytest.raises(TooFewQuestions, match="11 missing") as refusal:
        deal_from(bank)
    assert refusal.value.one_round_possible
    assert deal_from(bank, rounds=1).final == 30


def test_daily_doubles_hide_as_on_television():
    bank, rows = questions(each=5), Counter()
    for seed in range(600):
        first, second, third = deal_from(bank, seed).daily_doubles
        assert first < 30 <= min(second, third)
        assert second // 5 != third // 5
        rows.update([first % 5, second % 5, third % 5])
    assert rows[0] == 0
    assert [rows[row] / 1800 for row in range(1, 5)] == pytest.approx([0.09, 0.27, 0.39, 0.26], abs=0.035)


def test_a_seed_fixes_the_deal():
    assert deal_from(questions(), 7) == deal_from(questions(), 7)
    assert deal_from(questions(), 7).questions != deal_from(questions(), -7).questions


def test_chosen_categories_go_on_the_first_board():
    chosen = {"Category 3", "Category 17"}
    assert chosen <= set(deal_from(questions(categories=24), chosen=chosen).headings[:6])


def test_questions_that_were_seen_return_oldest_first_and_only_when_they_must():
    bank = questions(categories=10, each=10)
    assert min(question.id for question in deal_from(bank, seen=range(39)).questions) >= 39
    repeats = [question.id for question in deal_from(bank, seen=range(50)).questions if question.id < 50]
    assert sorted(repeats) == list(range(11))
