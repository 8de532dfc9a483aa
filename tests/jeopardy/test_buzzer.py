import pytest

from app.rules.jeopardy import moves
from app.rules.jeopardy.clue_view import Receipt
from app.rules.refusal import Refused
from tests.jeopardy.table import Table, deal_from, questions


@pytest.fixture
def table(table):
    """With the buzzers just opened."""
    table.pick(200)
    table.until("buzzing")
    return table


def test_the_earlier_press_wins_although_it_arrives_100_ms_later(table):
    table.wait(500)
    table.buzz("Ana")
    table.wait(100)
    table.buzz("Bo", ago=142)
    table.until("answering")
    assert table.answering == "Bo"
    assert table.view("Ana").receipt == Receipt("Bo", 42)


def test_a_false_stamp_gains_150_ms_at_most(table):
    table.wait(1000)
    table.buzz("Ana", ago=900)
    table.wait(0)
    assert table.game.race.presses == {0: table.now - 150}


def test_a_press_never_counts_later_than_its_arrival(table):
    table.buzz("Ana", ago=-5000)
    assert table.game.race.presses == {0: table.now}


def test_the_race_is_decided_once_no_later_arrival_could_win(table):
    table.wait(500)
    table.buzz("Ana", ago=50)
    table.wait(99)
    assert table.phase == "buzzing"
    table.wait(1)
    assert table.answering == "Ana"


def test_the_race_is_decided_at_once_when_everyone_has_pressed(table):
    table.wait(500)
    for name, ago in {"Ana": 1, "Bo": 3, "Cy": 2}.items():
        table.buzz(name, ago)
    assert table.answering == "Bo"


def test_exact_ties_go_by_lot():
    winners = set()
    for seed in range(20):
        table = Table(dealt=deal_from(questions(), seed))
        table.pick(200)
        table.until("buzzing")
        for name in table.may_buzz():
            table.buzz(name)
        winners.add(table.answering)
    assert winners == {"Ana", "Bo", "Cy"}


def test_the_answer_clock_starts_when_the_buzz_is_won(table):
    table.wait(5000)
    table.win_buzz("Ana")
    assert table.view("Ana").clock == (table.now, table.now + 7000)


def test_an_early_press_locks_that_player_out_for_250_ms(table):
    table.buzz("Ana", ago=80)
    assert table.view("Ana").buzzers[0].early_ms == 80
    table.wait(169)
    with pytest.raises(Refused, match="locked out"):
        table.buzz("Ana")
    table.wait(1)
    table.win_buzz("Ana")
    assert table.answering == "Ana"


def test_each_early_press_starts_the_lockout_afresh(table):
    table.buzz("Ana", ago=140)
    table.buzz("Ana", ago=10)
    assert table.view("Ana").buzzers[0].locked_until == table.now + 240


def test_an_early_press_alone_wins_nothing(table):
    table.buzz("Ana", ago=10)
    table.tick()
    assert table.phase == "reveal"


def test_a_buzz_after_time_is_up_changes_nothing(table):
    table.wait(6100)
    with pytest.raises(Refused, match="Time was up"):
        table.buzz("Ana", ago=50)
    table.buzz("Bo", ago=120)
    table.until("answering")
    assert table.answering == "Bo"


def test_a_buzz_for_an_earlier_opening_changes_nothing(table):
    first_opening = table.game.turn
    table.miss("Ana")
    table.until("buzzing")
    with pytest.raises(Refused, match="moved on"):
        table.buzz("Bo", turn=first_opening)


def test_a_second_press_does_not_replace_the_first(table):
    table.wait(500)
    table.buzz("Ana")
    with pytest.raises(Refused, match="already in"):
        table.buzz("Ana", ago=100)


def test_a_room_with_javascript_off_gives_longer_to_buzz():
    table = Table(["Ana"], start=False)
    table.do(moves.Join("Bo", scripted=False, by="Bo"))
    table.host(moves.Start)
    table.pick(200)
    table.until("buzzing")
    assert table.view("Ana").clock == (table.now, table.now + 9000)
