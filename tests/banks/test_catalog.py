import pytest

from app.rules.question import Question
from app.store.questions import banks, catalog
from tests.banks.stored import numbered, open_ones

STARTER = 1


def texts(stock):
    ids = [id_ for levels in stock.values() for level in levels for id_ in level]
    return sorted((question.text, question.kind) for question in catalog.fetch(ids))


def quick_size(**options):
    return len(catalog.catalog_of(**options).quiz)


@pytest.fixture
def mine(store):
    return banks.add_bank("Mine", numbered(3)).id


def test_open_questions_are_stocked_apart_and_give_way_to_their_twins_with_choices(store):
    typed, picked = banks.add_bank("Typed", open_ones(2)), banks.add_bank("Picked", numbered(1))
    both = catalog.catalog_of([typed.id, picked.id])
    assert len(both.quiz) == 1
    assert texts(both.stock) == [("Question 0?", "choice")]
    assert texts(both.stock_with_open) == [("Question 0?", "choice"), ("Question 1?", "open")]


def test_an_open_question_stands_in_for_a_twin_that_no_board_can_hold(store):
    too_long = Question("Question 0?", ("a", "b", "c" * 200), 0)
    ids = [banks.add_bank("Picked", [too_long]).id, banks.add_bank("Typed", open_ones(1)).id]
    assert texts(catalog.catalog_of(ids).stock_with_open) == [("Question 0?", "open")]


def test_a_hidden_bank_can_be_named_by_the_admin_but_is_never_drawn_on_unnamed(mine):
    banks.hide_bank(mine, True)
    assert [len(catalog.playable_banks(hidden_too=too)) for too in (False, True)] == [1, 2]
    assert [quick_size(bank_ids=[mine], hidden_too=too) for too in (False, True)] == [0, 3]
    assert quick_size(hidden_too=True) == 600
    banks.hide_bank(STARTER, True)
    assert quick_size(hidden_too=True) == 0


def test_the_admin_chooses_what_a_quick_game_draws_on(admin, mine):
    def choose(*quick):
        admin.post("/admin/banks/quick", data={"listed": [STARTER, mine], "bank": list(quick)})
        return quick_size()

    assert [choose(), choose(STARTER, mine), choose(STARTER), choose(mine)] == [603, 603, 600, 3]
    assert "Tick none to draw on Mine." in admin.get("/quiz/new").text
    assert quick_size(bank_ids=[STARTER]) == 600
    banks.hide_bank(mine, True)
    assert quick_size() == 600


def test_an_old_tab_does_not_untick_a_bank_that_it_never_listed(admin, mine):
    admin.post("/admin/banks/quick", data={"listed": [STARTER, 10**30, "x"], "bank": "x"})
    assert quick_size() == 3


def test_the_quiz_passes_over_a_bank_that_has_nothing_for_it(admin, store):
    typed = banks.add_bank("Typed", open_ones(9)).id
    banks.choose_quick({STARTER: False})
    assert "Typed" not in admin.get("/quiz/new").text
    assert admin.post("/quiz/new", data={"name": "Ana", "bank": typed}).status_code == 422
    assert admin.post("/quiz/new", data={"name": "Ana"}).status_code == 303


def test_every_bank_can_be_hosted_from_the_admins_pages(admin, mine):
    banks.hide_bank(mine, True)
    for path in ("/admin", f"/admin/banks/{mine}"):
        assert f'href="/jeopardy/new?bank={mine}"' in admin.get(path).text
