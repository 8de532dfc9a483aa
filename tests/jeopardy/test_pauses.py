import pytest

from app.rules.jeopardy import moves
from app.rules.refusal import Refused


def test_an_overdue_deadline_pauses_the_game_and_costs_nothing(table):
    table.pick(1000)
    table.win_buzz("Ana")
    table.look_away(7000 + 5001)
    assert (table.phase, table.scores["Ana"]) == ("paused", 0)
    table.do(moves.Resume(by="Cy"))
    assert (table.answering, table.view("Ana").clock) == ("Ana", (table.now, table.now + 7000))


def test_a_deadline_five_seconds_overdue_is_simply_settled(table):
    table.pick(1000)
    table.win_buzz("Ana")
    table.look_away(7000 + 5000)
    assert (table.phase, table.scores["Ana"]) == ("buzzing", -1000)


def test_a_buzz_that_was_in_survives_an_outage(table):
    table.pick(200)
    table.until("buzzing")
    table.buzz("Bo")
    table.look_away(60_000)
    table.host(moves.Resume)
    assert table.answering == "Bo"


def test_final_wagers_survive_a_pause(table):
    table.to_final()
    table.wager("Ana", 700)
    table.look_away(600_000)
    table.host(moves.Resume)
    assert (table.view("Bo").awaited, table.game.final.wagers) == (("Bo", "Cy"), {0: 700})
    assert table.view("Bo").clock == (table.now, table.now + 30_000)


def test_a_room_pauses_after_five_clues_in_which_nobody_pressed_anything(table):
    table.until("paused")
    assert (len(table.game.played), table.view("Ana").paused) == (5, "idle")


def test_the_hosts_pause_waits_for_the_clue_in_play(table):
    table.pick(200)
    table.host(moves.AskPause)
    table.get_right("Ana")
    assert (table.phase, table.scores["Ana"]) == ("paused", 200)


def test_the_round_clock_stands_still_during_a_pause(table):
    table.wait(10_000)
    table.host(moves.AskPause)
    table.look_away(3_600_000)
    with pytest.raises(Refused, match="paused"):
        table.do(moves.Pick(0, by=table.in_control))
    with pytest.raises(Refused, match="no seat"):
        table.do(moves.Resume(by="A stranger"))
    table.host(moves.Resume)
    assert table.view("Ana").round_ends - table.now == 590_000
