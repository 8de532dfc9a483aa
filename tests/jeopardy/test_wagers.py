import pytest

from app.rules.jeopardy import moves
from app.rules.refusal import Refused
from tests.jeopardy.table import RIGHT, Table, deal_from, questions


@pytest.fixture
def daily_double(table):
    """Ana has $200, and has found it."""
    table.earn(Ana=200)
    table.pick(daily_double=True)
    return table


@pytest.mark.parametrize("typed", ["$1,000", "1000", " 1 000 ", "$ 1000.00", "1\u202f000"])
def test_a_wager_typed_with_a_dollar_sign_or_a_comma_is_read(daily_double, typed):
    daily_double.wager("Ana", typed)
    daily_double.answer("Ana", RIGHT)
    assert daily_double.scores["Ana"] == 1200


@pytest.mark.parametrize("typed", ["", "lots", "4", "1001", "-50", "1,5", "1.000", "1e2", "9" * 5000])
def test_a_junk_wager_asks_again_and_states_the_range(daily_double, typed):
    with pytest.raises(Refused, match=r"from \$5 to \$1,000"):
        daily_double.wager("Ana", typed)


def test_only_the_finder_plays_and_keeps_control_after_a_miss(daily_double):
    assert daily_double.view("Ana").clue.text == ""
    with pytest.raises(Refused, match="not your turn"):
        daily_double.wager("Bo", 100)
    daily_double.wager("Ana", 700)
    assert daily_double.view("Ana").clock[1] - daily_double.now == 7000 + 3000
    daily_double.answer("Ana", "B")
    assert (daily_double.phase, daily_double.in_control, daily_double.scores["Ana"]) == (
        "reveal",
        "Ana",
        -500,
    )


def test_a_player_who_leaves_on_a_daily_double_does_not_freeze_the_room(daily_double):
    daily_double.until("board")
    assert daily_double.scores["Ana"] == 195


def test_a_daily_double_as_the_last_clue_still_ends_the_round(table):
    for _ in range(29):
        table.pick()
        table.get_right("Ana")
    table.pick(daily_double=True)
    assert table.view("Ana").limits == (5, table.scores["Ana"])
    table.wager("Ana", 5)
    table.answer("Ana", RIGHT)
    table.tick()
    assert table.phase == "interval"


def test_with_everyone_below_zero_the_final_is_still_played_and_the_game_ends(table):
    table.earn(Ana=-200, Bo=-400, Cy=-600)
    table.play_final(Ana=(0, RIGHT), Bo=(2000, "B"), Cy=(2000, RIGHT))
    table.until("over")
    assert (table.scores, table.winners) == ({"Ana": -200, "Bo": -2400, "Cy": 1400}, ["Cy"])


def test_a_one_round_final_has_the_first_rounds_limit():
    table = Table(dealt=deal_from(questions(), rounds=1))
    table.to_final()
    assert table.view("Bo").limits == (0, 1000)


def test_the_final_is_revealed_from_the_lowest_score_up(table):
    table.earn(Ana=400, Bo=600, Cy=200)
    table.play_final(Ana=(1, RIGHT), Bo=(2, RIGHT), Cy=(3, RIGHT))
    assert [verdict.name for verdict in table.view("Host").verdicts] == ["Cy"]
    assert table.scores == {"Ana": 400, "Bo": 600, "Cy": 203}
    table.wait(10_000)
    assert [verdict.name for verdict in table.view("Host").verdicts] == ["Cy", "Ana", "Bo"]


def test_in_the_final_no_wager_is_0_and_no_answer_is_wrong(table):
    table.earn(Ana=400)
    table.to_final()
    table.wager("Bo", 100)
    with pytest.raises(Refused, match="already in"):
        table.wager("Bo", 200)
    table.until("over")
    assert table.scores == {"Ana": 400, "Bo": -100, "Cy": 0}


def test_at_one_keyboard_the_final_goes_in_turns_each_with_its_own_clock():
    table = Table([], start=False)
    for name in ("Ana", "Bo", "Cy"):
        table.do(moves.Join(name, shared=True, by="Laptop"))
    table.host(moves.Start)
    table.to_final()
    table.wait(20_000)
    table.wager("Laptop", 100)
    turn = table.view("Laptop")
    assert (turn.mover.name, turn.clock) == ("Bo", (table.now, table.now + 30_000))
    table.wait(30_000)
    table.wager("Laptop", 300)
    assert (table.phase, table.game.final.wagers) == ("final-clue", {0: 100, 1: 0, 2: 300})


@pytest.fixture
def tie(table):
    """Ana and Bo, at their sudden-death clue."""
    table.play_final(Ana=(500, RIGHT), Bo=(500, RIGHT), Cy=(0, RIGHT))
    table.until("reading")
    return table


def test_a_right_answer_wins_the_tie_break_for_no_money(tie):
    assert tie.may_buzz() == ["Ana", "Bo"]
    tie.get_right("Bo")
    tie.until("over")
    assert (tie.winners, tie.scores["Bo"]) == (["Bo"], 500)


def test_the_last_one_left_wins_the_tie_break(tie):
    tie.miss("Bo")
    tie.until("over")
    assert tie.winners == ["Ana"]


def test_after_three_unanswered_tie_breaks_the_win_is_shared(tie):
    tie.until("over")
    assert (tie.winners, tie.game.played[-3:]) == (["Ana", "Bo"], (61, 62, 63))


def test_with_no_spare_question_the_win_is_shared():
    table = Table(dealt=deal_from(questions(categories=1, each=61)))
    table.play_final(Ana=(0, RIGHT), Bo=(0, RIGHT), Cy=(0, RIGHT))
    table.wait(15_000)
    assert (table.phase, table.winners) == ("over", ["Ana", "Bo", "Cy"])
