from typing import get_args

import pytest

from app.rules.jeopardy import moves
from app.rules.jeopardy.clock import next_due
from app.rules.jeopardy.game import Phase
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


def reach(table, phase):
    """With Ana to move, where anyone is."""
    table.earn(Ana=200)
    if phase in ("reading", "buzzing", "answering", "reveal"):
        table.pick(1000)
    if phase == "answering":
        table.win_buzz("Ana")
    if phase == "wager":
        table.pick(daily_double=True)
    if phase == "interval":
        table.host(moves.EndRound)
    if phase.startswith("final"):
        table.to_final()
    table.until(phase)


TIMED = [phase for phase in get_args(Phase) if phase not in ("lobby", "over")]


@pytest.mark.parametrize("phase", TIMED)
def test_a_short_outage_gives_the_phase_its_whole_time_again_and_keeps_its_forms(table, phase):
    reach(table, phase)
    before, time_left = table.game, table.game.deadline - table.now
    table.outage(time_left - 1)
    assert (table.phase, table.game.turn, table.game.entries) == (phase, before.turn, before.entries)
    assert table.game.deadline - table.now == time_left
    assert table.game.round_ends - before.round_ends == time_left - 1


@pytest.mark.parametrize("phase", TIMED)
def test_a_deadline_that_an_outage_missed_however_narrowly_pauses_the_game(table, phase):
    reach(table, phase)
    before = table.game
    table.outage(next_due(before) - table.now)
    assert (table.phase, table.game.phase, table.game.entries) == ("paused", phase, before.entries)


def test_the_buzzers_open_when_the_reading_that_an_outage_lengthened_ends(table):
    reach(table, "reading")
    table.outage(1000)
    assert table.view("Ana").opens_at == table.game.deadline


@pytest.mark.parametrize("phase", ["wager", "answering", "final-clue"])
def test_a_second_press_of_pause_stops_the_clock_and_hides_the_clue_so_a_seat_can_move(table, phase):
    reach(table, phase)
    table.host(moves.AskPause)
    assert table.phase == phase
    table.host(moves.AskPause)
    assert (table.phase, table.view("Ana").clue.text) == ("paused", "")
    table.look_away(300_000)
    table.host(moves.HandOver, "PASS", seat=0)
    table.do(moves.Claim("PASS", by="Spare phone"))
    table.do(moves.Resume(by="Spare phone"))
    assert (table.phase, table.view("Spare phone").mover.score) == (phase, 200)


def test_a_buzz_that_was_in_survives_a_pause_at_once(table):
    reach(table, "buzzing")
    table.buzz("Bo")
    table.host(moves.AskPause)
    table.host(moves.AskPause)
    table.host(moves.Resume)
    assert table.answering == "Bo"


def test_a_wager_that_was_typed_before_a_pause_can_be_sent_after_it(table):
    table.to_final()
    drawn_for = table.game.turn
    table.host(moves.AskPause)
    table.host(moves.Resume)
    table.do(moves.Wager("400", by="Ana", turn=drawn_for))
    assert table.game.final.wagers == {0: 400}


def test_a_clock_that_is_set_back_does_not_lengthen_a_phase(table):
    table.pick()
    length = table.game.deadline - table.now
    table.outage(-60_000)
    assert (table.phase, table.game.deadline - table.now) == ("reading", length)
