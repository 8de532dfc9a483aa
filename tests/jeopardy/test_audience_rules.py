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
