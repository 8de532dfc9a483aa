import pytest

from app.rules.jeopardy import audience, moves
from app.rules.jeopardy.clock import next_due
from app.rules.refusal import Refused
from tests.jeopardy.table import Table, own_board

BOARD = [[100, 200], [100, 200]]


@pytest.fixture
def table():
    """Ana and Bo have phones, and Cy has none. The first clue is being read."""
    table = Table(["Ana", "Bo"], dealt=own_board(BOARD, daily_doubles=(3,)), start=False, pace="host")
    table.host(moves.AddSeat, "Cy")
    table.host(moves.Start)
    table.host(moves.Pick, 0)
    return table


def rule_on(table, name, *, right):
    table.host(moves.Call, seat=table.seat(name))
    table.host(moves.Judge, right)


def to_final(table):
    table.host(moves.EndRound)
    while table.phase != "final-wager":
        table.host(moves.MoveOn)


def test_every_phase_waits_for_the_host(table):
    waited = []
    for move, fields in [
        (moves.OpenBuzzers, {}),
        (moves.Call, {"seat": 0}),
        (moves.Judge, {"right": True}),
        (moves.MoveOn, {}),
        (moves.Pick, {"clue": 3}),
        (moves.Wager, {"typed": "50"}),
    ]:
        table.wait(3_600_000)
        assert next_due(table.game) is None
        waited.append(table.phase)
        table.host(move, **fields)
    assert waited == ["reading", "buzzing", "answering", "reveal", "board", "wager"]
    assert (table.answering, table.game.stake) == ("Ana", 50)


def test_a_press_before_the_opening_locks_out_and_the_first_to_press_wins(table):
    table.buzz("Ana")
    assert table.view("Ana").buzzers[0].locked_until == table.now + 250
    table.host(moves.OpenBuzzers)
    table.host(moves.OpenBuzzers)  # a second tap
    table.wait(400)
    table.buzz("Ana")
    table.wait(200)
    with pytest.raises(Refused, match="locked out"):
        table.buzz("Ana")
    table.wait(300)
    table.buzz("Ana")
    table.wait(50)
    table.buzz("Bo", ago=80)
    table.wait(200)
    assert table.answering == "Bo"


def test_a_phone_does_not_answer_and_only_the_console_has_the_answer(table):
    table.host(moves.Call, seat=0)
    with pytest.raises(Refused, match="aloud"):
        table.type("Ana", "Lisbon")
    assert [v.clue.answers for v in (table.console, table.screen, table.view("Host"))] == [
        ("Lisbon",),
        (),
        (),
    ]


def test_a_wrong_answer_reopens_the_buzzers_for_the_others(table):
    rule_on(table, "Ana", right=False)
    table.wait(500)
    assert (table.phase, [seat.name for seat in table.console.cues.callable]) == ("buzzing", ["Bo", "Cy"])
    rule_on(table, "Cy", right=True)
    assert (table.scores, table.in_control) == ({"Ana": -100, "Bo": 0, "Cy": 100}, "Cy")


@pytest.mark.parametrize("right", [True, False])
def test_undo_goes_back_to_the_moment_before_the_ruling(table, right):
    control = table.in_control
    name = next(name for name in table.scores if name != control)
    rule_on(table, name, right=right)
    table.host(moves.SetScore, "7", seat=table.seat(control))
    table.host(moves.MoveOn)
    table.host(moves.UndoRuling)
    assert (table.answering, table.in_control, table.game.played) == (name, control, ())
    assert sorted(table.scores.values()) == [0, 0, 7]
    assert not audience.may_vote(table.game)
    with pytest.raises(Refused):
        table.host(moves.UndoRuling)


def test_a_ruling_cannot_be_undone_once_the_next_clue_is_open_but_can_be_corrected(table):
    rule_on(table, "Cy", right=False)
    table.host(moves.MoveOn)
    table.host(moves.MoveOn)
    table.host(moves.Pick, 1)
    assert not table.console.cues.undo
    table.host(moves.Correct, 0, "accept", seat=2)
    assert table.scores["Cy"] == 100


def test_once_the_projector_has_shown_the_answer_there_is_no_rebound(table):
    table.host(moves.Call, seat=2)
    table.host(moves.ShowAnswer)
    assert table.screen.clue.answers == ("Lisbon",)
    table.host(moves.Judge, False)
    assert table.phase == "reveal"


def test_a_countdown_ends_a_race_but_leaves_an_answer_to_the_host(table):
    table.host(moves.Call, seat=0)
    table.host(moves.Countdown)
    table.wait(60_000)
    assert (table.answering, table.screen.time_is_up, table.scores["Ana"]) == ("Ana", True, 0)
    table.host(moves.Judge, False)
    table.wait(500)
    table.host(moves.Countdown)
    table.wait(6200)
    assert table.phase == "reveal"


def test_a_pause_is_at_once_and_leaves_the_buzzers_shut(table):
    table.host(moves.AskPause)
    assert table.console.clue.text == ""
    table.host(moves.Resume)
    table.wait(10_000)
    assert table.console.cues.may_open


def test_in_the_final_the_server_suggests_and_the_host_confirms(table):
    to_final(table)
    table.wager("Ana", 200)
    table.wager("Bo", 100)
    assert [wanted.name for wanted in table.console.cues.wagers] == ["Cy"]
    table.host(moves.Wager, "50", seat=2)
    table.type("Ana", "lisbon")
    table.type("Bo", "Porto")
    assert table.phase == "final-clue"  # Cy is writing on paper
    table.host(moves.MoveOn)
    offered = []
    for right in (True, True, False):
        assert table.screen.clue.answers == ()
        assert table.screen.cues.suggestion is None
        offered.append((table.screen.unveiled.said, table.console.cues.suggestion))
        table.host(moves.Judge, not right)
        table.host(moves.UndoRuling)
        table.host(moves.Judge, right)
    assert offered == [("lisbon", "right"), ("Porto", "wrong"), ("", None)]
    assert table.screen.clue.answers == ("Lisbon",)
    table.host(moves.MoveOn)
    assert (table.phase, table.scores) == ("over", {"Ana": 200, "Bo": 100, "Cy": -50})


def test_the_host_can_close_the_wagers_on_a_dead_phone(table):
    to_final(table)
    table.wager("Ana", 200)
    table.host(moves.MoveOn)
    assert (table.phase, table.game.final.wagers) == ("final-clue", {0: 200, 1: 0, 2: 0})


def test_a_bot_buzzes_and_is_judged_by_itself():
    table = Table([], bots=["champion"], dealt=own_board([[100] * 10]), pace="host")
    while not table.game.entries:
        table.wait(10_000)
        if table.phase in ("reading", "buzzing", "reveal"):
            table.host(moves.OpenBuzzers if table.phase == "reading" else moves.MoveOn)
    assert table.game.entries[0].said


def test_whoever_sees_the_answers_holds_no_seat(table):
    lobby = Table([], start=False, pace="host")
    with pytest.raises(Refused, match="cannot play"):
        lobby.do(moves.Join("Hal", by="Host"))
    table.host(moves.HandOver, "SEAT", seat=2)
    table.host(moves.HandOver, "CONSOLE", console=True)
    for token, browser in (("SEAT", "Host"), ("CONSOLE", "Ana")):
        with pytest.raises(Refused):
            table.do(moves.Claim(token, by=browser))


def test_a_phone_that_takes_the_console_hosts_beside_the_laptop(table):
    table.host(moves.HandOver, "CONSOLE", console=True)
    table.do(moves.Claim("CONSOLE", by="Phone"))
    table.do(moves.Call(by="Phone", seat=0))
    table.host(moves.Judge, True)
    table.host(moves.HandOver, "ROLE")
    table.do(moves.Claim("ROLE", by="Successor"))
    assert table.game.hosts == ("Successor",)


def test_by_the_clocks_the_host_cannot_conduct_and_the_console_has_no_answer():
    table = Table()
    table.pick()
    with pytest.raises(Refused, match="clocks run"):
        table.host(moves.Call, seat=0)
    assert table.console.clue.right == ()
