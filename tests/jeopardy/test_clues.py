import pytest

from app.rules.jeopardy import moves
from app.rules.refusal import Refused, Stale
from tests.jeopardy.table import RIGHT, Table, deal_from, questions


def test_a_right_answer_wins_the_value_and_control(table):
    table.pick(600)
    table.get_right("Bo")
    assert (table.phase, table.in_control, table.scores["Bo"]) == ("reveal", "Bo", 600)


def test_only_the_third_player_may_buzz_after_two_misses(table):
    table.pick(200)
    table.miss("Ana")
    table.miss("Bo")
    assert table.may_buzz() == ["Cy"]
    assert table.scores == {"Ana": -200, "Bo": -200, "Cy": 0}
    with pytest.raises(Refused, match="cannot buzz"):
        table.buzz("Ana")


@pytest.mark.parametrize("name", ["Bo", "Cy"])
def test_after_a_miss_the_reopened_buzzer_works_for_both_others(table, name):
    table.pick(200)
    table.miss("Ana")
    table.wait(499)
    assert table.phase == "reading"
    table.get_right(name)
    assert table.scores[name] == 200


def test_a_struck_choice_cannot_be_given_again(table):
    table.pick(200)
    table.miss("Ana")
    table.win_buzz("Bo")
    with pytest.raises(Refused, match="answers that are left"):
        table.answer("Bo", "b")


def test_buzzers_stay_shut_when_one_choice_is_left():
    table = Table(dealt=deal_from(questions(choices=3)))
    table.pick(200)
    table.miss("Ana")
    table.miss("Bo")
    assert table.phase == "reveal"


def test_control_stays_when_nobody_gets_it(table):
    picker = table.in_control
    table.pick(200)
    table.until("board")
    assert (table.in_control, set(table.scores.values())) == (picker, {0})


def test_only_the_player_in_control_picks_and_only_what_is_left(table):
    table.earn(Ana=200)
    with pytest.raises(Refused, match="not your turn"):
        table.do(moves.Pick(1, by="Bo"))
    for clue in (0, 30, -1):
        with pytest.raises(Refused, match="still on the board"):
            table.do(moves.Pick(clue, by="Ana"))


def test_a_slow_picker_gets_the_leftmost_of_the_cheapest_clues(table):
    table.earn(Ana=200)
    table.wait(30_000)
    assert (table.phase, table.game.clue) == ("reading", 5)


def test_a_move_sent_twice_scores_once(table):
    table.pick(200)
    table.win_buzz("Ana")
    answer = moves.Answer(RIGHT, by="Ana", turn=table.game.turn)
    table.do(answer)
    with pytest.raises(Stale):
        table.do(answer)
    assert table.scores["Ana"] == 200


def test_a_player_who_leaves_while_buzzed_in_does_not_freeze_the_room(table):
    table.pick(400)
    table.win_buzz("Ana")
    table.wait(7500)
    assert (table.phase, table.scores["Ana"], table.may_buzz()) == ("buzzing", -400, ["Bo", "Cy"])


def test_the_host_or_the_player_in_control_may_move_on(table):
    table.pick(200)
    table.get_right("Ana")
    with pytest.raises(Stale):
        table.do(moves.MoveOn(by="Bo"))
    table.do(moves.MoveOn(by="Ana"))
    assert table.phase == "board"


def test_times_of_zero_skip_the_reading_and_the_reveal():
    table = Table(read_time=0, reveal_time=0)
    table.pick(200)
    assert table.phase == "buzzing"
    table.get_right("Ana")
    assert table.phase == "board"


def test_the_round_clock_lets_a_clue_finish_but_does_not_wait_for_a_pick():
    picking, answering = Table(round_time=4), Table(round_time=4)
    picking.wait(4000)
    assert picking.phase == "interval"
    answering.pick(200)
    answering.wait(5000)
    answering.get_right("Bo")
    answering.tick()
    assert (answering.phase, answering.scores["Bo"]) == ("interval", 200)


def test_the_lowest_score_opens_double_jeopardy(table):
    table.earn(Cy=200, Bo=-200, Ana=400)
    table.host(moves.EndRound)
    table.until("board")
    assert (table.game.round, table.in_control) == (1, "Bo")


def test_names_differ_ignoring_case():
    table = Table(["Ana"], start=False)
    with pytest.raises(Refused, match="already called"):
        table.do(moves.Join(" aNA ", by="another phone"))
