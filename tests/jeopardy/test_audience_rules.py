import pytest
from msgspec.structs import replace

from app.rules.jeopardy import audience, moves
from app.rules.refusal import Refused


def test_the_audience_answers_from_when_the_clue_shows_until_a_players_answer_does(table):
    assert not audience.may_vote(table.game)
    clue = table.pick(200)
    assert audience.vote_for(table.game, clue, "c") == 2
    table.win_buzz("Ana")
    table.tick()  # Ana's time runs out, which shows no answer
    assert audience.may_vote(table.game)
    table.miss("Bo")
    with pytest.raises(Refused, match="Too late"):
        audience.vote_for(table.game, clue, "A")


def test_an_answer_to_the_last_clue_does_not_count_for_this_one(table):
    earlier = table.pick(200)
    table.pick(400)
    with pytest.raises(Refused, match="Too late"):
        audience.vote_for(table.game, earlier, "A")


def test_an_audience_gets_at_least_six_seconds_to_read(table):
    table.game = replace(table.game, has_audience=True)
    table.pick(200)
    assert table.view("Ana").opens_at - table.now == 6000


def test_prizes_are_face_values_of_revealed_clues_and_follow_corrections(table):
    first = table.pick(daily_double=True)
    table.wager(table.in_control, 5)
    assert audience.prizes(table.game) == ()
    second = table.pick(200)
    table.until("reveal")
    table.host(moves.Correct, first, "accept", "C")
    table.host(moves.Correct, second, "void")
    assert audience.prizes(table.game) == ((first, (0, 2), table.game.deal.value(first)),)


@pytest.fixture
def players_done(table):
    """The Final, with an audience, five seconds in."""
    table.game = replace(table.game, has_audience=True)
    table.to_final()
    table.until("final-clue")
    table.wait(5000)
    for name in table.scores:
        table.answer(name, "A")
    return table


def test_the_audience_has_the_finals_whole_time_although_the_players_are_done(players_done):
    players_done.wait(24_999)
    assert audience.may_vote(players_done.game)
    players_done.wait(1)
    assert players_done.phase == "final-reveal"


def test_only_the_host_can_stop_waiting_for_the_audience(players_done):
    assert not players_done.view("Ana").may_move_on
    players_done.host(moves.MoveOn)
    assert players_done.phase == "final-reveal"


def test_a_final_that_only_waits_for_the_audience_counts_when_the_host_ends_the_game(players_done):
    players_done.host(moves.EndGame)
    assert [entry.right for entry in players_done.game.entries] == [True] * 3
