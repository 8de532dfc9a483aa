from collections import Counter
from statistics import mean

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from app.rules.jeopardy import bot_wagers, moves, slot
from app.rules.jeopardy.ledger import Entry
from app.rules.jeopardy.standings import outcomes
from tests.jeopardy.simulation import bot_game
from tests.jeopardy.table import Table


def with_scores(game, *scores):
    return replace(game, entries=tuple(Entry(None, seat, None, score) for seat, score in enumerate(scores)))


@pytest.fixture(scope="module")
def final():
    table = Table()
    table.to_final()
    return table.game


def test_stronger_bots_beat_weaker_ones():
    wins, totals = Counter(), Counter()
    for seed in range(30):
        table, _ = bot_game(seed, ("rookie", "regular", "champion"))
        wins.update(table.seat(name) for name in table.winners)
        totals.update(dict(enumerate(table.game.scores)))
    assert wins[2] > 20
    assert totals[2] > totals[1] > totals[0]


def test_a_regular_bot_is_as_accurate_as_televisions_contestants():
    games = [bot_game(seed)[0].game for seed in range(40)]
    answers = [
        (e.clue, e.clue in g.deal.daily_doubles, e.right) for g in games for e in g.entries if e.clue <= 60
    ]
    ordinary = [(clue % 5, right) for clue, double, right in answers if clue < 60 and not double]
    assert mean(right for row, right in ordinary if row == 0) == pytest.approx(0.95, abs=0.04)
    assert mean(right for row, right in ordinary if row == 4) == pytest.approx(0.71, abs=0.07)
    assert mean(right for _, double, right in answers if double) == pytest.approx(0.65, abs=0.12)
    assert mean(right for clue, _, right in answers if clue == 60) == pytest.approx(0.49, abs=0.12)


def test_bots_follow_the_seed_and_have_no_results():
    first, again, other = (bot_game(seed)[0].game for seed in (5, 5, 6))
    assert first.entries == again.entries != other.entries
    assert outcomes(first) == []


def test_a_person_can_beat_a_bot_to_the_buzzer():
    table = Table(["Ana"], bots=["champion", "champion"])
    table.until("buzzing")
    table.win_buzz("Ana")
    assert table.answering == "Ana"


@given(st.lists(st.integers(-5000, 40_000), min_size=3, max_size=3))
def test_in_the_final_a_leader_covers_second_place_and_never_risks_a_certain_win(final, scores):
    wager = bot_wagers.final(with_scores(final, *scores), 0)
    score, rival = scores[0], max(scores[1:])
    rivals_best = rival + max(rival, 2000)
    assert 0 <= wager <= max(score, 2000)
    if score > rivals_best:
        assert score - wager > rivals_best
    elif score > rival:
        assert score + wager > rivals_best


def test_a_bot_never_risks_a_certain_win_on_a_daily_double(table):
    table.host(moves.EndRound)
    clue = table.pick(daily_double=True)
    last_clue = replace(table.game, played=tuple(other for other in range(60) if other != clue))
    assert bot_wagers.daily_double(with_scores(last_clue, 20_000, 9000, 0), 0, daring=0.65) == 1999


@pytest.mark.parametrize("minutes", [3, 5, 9, 10, 15, 20, 30])
def test_a_game_reaches_the_final_and_ends_within_a_minute_of_its_slot(minutes):
    for seed in range(4):
        table, seconds = bot_game(seed, minutes=minutes)
        assert table.game.deal.final in table.game.played
        assert seconds == pytest.approx(minutes * 60, abs=60)


@pytest.mark.parametrize("minutes", [10, 15, 23])
def test_the_slowest_possible_players_still_fit_the_slot(minutes):
    table = Table(slot_minutes=minutes, **slot.BRISK_CLOCKS)
    began = table.now
    while table.phase != "final-reveal":
        if table.phase == "buzzing" and not table.game.race.presses:
            table.wait(5900)
            table.buzz(table.may_buzz()[0])
        else:
            table.tick()
    assert (table.now + 15_000 - began) / 1000 == pytest.approx(minutes * 60, abs=75)


def test_a_pause_does_not_count_against_the_slot():
    table = Table(slot_minutes=15)
    left = table.game.slot_ends - table.now
    table.host(moves.AskPause)
    table.look_away(120_000)
    table.host(moves.Resume)
    assert table.game.slot_ends - table.now == left
