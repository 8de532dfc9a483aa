import pytest
from msgspec.structs import replace

from app.rules.boards.board import NO_FINAL, Board, Category, Clue, Round, Spot, blank_board
from app.rules.jeopardy.board import Place
from app.rules.question import Question
from app.rules.refusal import Refused
from app.store.boards import access, hosting, saving
from tests.boards.samples import GEOGRAPHY, SEAS, UNUSED

pytestmark = pytest.mark.usefixtures("store")


def dealt(board, seed=1):
    return hosting.deal(saving.create(board, "ana"), "ana", seed)


def test_a_board_is_dealt_as_written_without_its_holes():
    deal = dealt(GEOGRAPHY)
    assert deal.places == (Place(0, 0, 0, 100), Place(0, 0, 2, 300), Place(0, 1, 1, 250), Place(1, 2, 0, 400))
    assert deal.headings == ("Rivers", "Peaks", "Seas")
    assert deal.questions[0] == Question(
        "It flows through Cairo", ("The Nile", "Nile River"), 0, "Rivers", kind="open"
    )
    assert deal.questions[3].choices == ("True", "False")
    assert (deal.category(deal.final), list(deal.tie_breaks)) == ("Deserts", [])
    assert (deal.title, deal.origin) == ("Geography", "private-board")


def test_an_empty_round_and_an_empty_final_are_left_out():
    deal = dealt(Board("", (Round((UNUSED,)), Round((SEAS,))), NO_FINAL))
    assert (deal.rounds, deal.has_final, deal.title) == (1, False, "Seas")


def test_daily_doubles_are_as_marked_or_drawn_or_none():
    marked = GEOGRAPHY.with_clue(Spot(0, 2, 1), replace(GEOGRAPHY.clue(Spot(0, 2, 1)), daily_double=True))
    assert dealt(marked).daily_doubles == (2,)
    assert {dealt(GEOGRAPHY, seed).daily_doubles for seed in range(12)} == {(1, 3), (2, 3)}
    assert dealt(replace(GEOGRAPHY, draws_daily_doubles=False)).daily_doubles == ()


def test_the_right_choice_takes_any_letter():
    clues = tuple(Clue(100, f"Clue {n}", "right", wrong=("x", "y")) for n in range(10))
    questions = dealt(Board("", (Round((Category("C", clues),)),))).questions
    assert {question.answer for question in questions} == {0, 1, 2}
    assert {question.choices[question.answer] for question in questions} == {"right"}


@pytest.mark.parametrize(
    ("clue", "reason"),
    [
        (Clue(100, "Asked"), "Rivers for $100 in round 1: the answer is missing"),
        (Clue(100, "", "Told"), "the clue is missing"),
        (Clue(100, "x" * 301, "a"), "the clue has 301 characters, and the most is 300"),
        (Clue(100, "x", "a", also=("b" * 151,)), "an answer has 151 characters"),
        (Clue(100, "x", "a", wrong=tuple("bcdefg")), "6 wrong choices, and the most is 5"),
        (Clue(100, "x", "a", wrong=("a", "b")), "also among the wrong choices"),
    ],
)
def test_an_unfinished_board_is_kept_but_not_offered_and_says_why(clue, reason):
    with pytest.raises(Refused) as refusal:
        dealt(GEOGRAPHY.with_clue(Spot(0, 0, 0), clue))
    assert reason in str(refusal.value)
    assert hosting.offered("ana") == []


def test_only_its_browser_and_those_with_the_current_link_can_host_a_board():
    board_id = saving.create(GEOGRAPHY, "ana")
    saving.create(blank_board(), "ana")
    access.open_link(board_id, access.owned(board_id, "ana").secret, "bo")
    assert hosting.offered("ana") == hosting.offered("bo") == [(board_id, "Geography", True)]
    access.renew_link(board_id, "ana")
    assert [hosting.may_edit(board_id, browser) for browser in ("ana", "bo", "cy")] == [True, False, False]
    assert hosting.offered("bo") == []
    for wanted in (board_id, "gone", "\0"):
        with pytest.raises(access.NoSuchBoard):
            hosting.deal(wanted, "bo", 1)


def test_an_accepted_answer_is_kept_once_and_only_by_an_author():
    board_id = saving.create(GEOGRAPHY, "ana")
    question = hosting.deal(board_id, "ana", 1).questions[0]
    for answer in ("White  Nile", "white nile"):
        hosting.keep_answer(board_id, "ana", question, answer)
    for browser, asked, answer in [
        ("bo", question, "Amazon"),
        ("ana", replace(question, text="Since removed"), "Amazon"),
        ("ana", question, "x" * 151),
    ]:
        with pytest.raises(Refused):
            hosting.keep_answer(board_id, browser, asked, answer)
    assert hosting.deal(board_id, "ana", 1).questions[0].choices == ("The Nile", "Nile River", "White Nile")
