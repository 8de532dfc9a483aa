"""Teams, and seats that are added after the start."""

from contextlib import suppress
from random import Random

import pytest

from app.rules.jeopardy import lobby, moves, review, teams
from app.rules.jeopardy.standings import evening, why_unranked
from app.rules.names import clean_name
from app.rules.refusal import Refused
from tests.jeopardy.table import RIGHT, Table, deal_from, questions


def rosters(table):
    return [[member.name for member in team.members] for team in teams.teams_of(table.game)]


@pytest.fixture
def table():
    """Ana and Cy are Team Star, and Bo and Di Team Moon."""
    return Table(["Ana", "Bo", "Cy", "Di"], seats=2, teams=True)


def test_a_newcomer_chooses_a_team_or_joins_the_smallest_at_any_time(table):
    table.pick()
    table.do(moves.Join("Ed", team=1, by="Ed"))
    table.do(moves.Join("Flo", by="Flo"))
    assert rosters(table) == [["Ana", "Cy", "Flo"], ["Bo", "Di", "Ed"]]


def test_a_team_has_at_most_twenty():
    table = Table([f"Kid {n}" for n in range(39)], seats=2, teams=True)
    with pytest.raises(Refused, match="full"):
        table.do(moves.Join("Ed", team=0, by="Ed"))
    table.do(moves.Join("Ed", by="Ed"))
    with pytest.raises(teams.TeamsFull):
        table.do(moves.Join("Flo", by="Flo"))


def test_a_member_whose_phone_dies_joins_the_same_team_again_and_displaces_nobody(table):
    table.do(moves.Join("di", by="New phone"))
    assert rosters(table) == [["Ana", "Cy"], ["Bo", "Di", "di 2"]]


def test_the_teams_earliest_press_counts_and_whoever_made_it_answers(table):
    table.pick(200)
    table.until("buzzing")
    table.wait(300)
    table.buzz("Ana", ago=10)
    table.buzz("Bo", ago=40)
    table.buzz("Cy", ago=70)
    table.until("answering")
    assert [podium.buzzed_by for podium in table.screen.podiums] == ["Cy", ""]
    assert [table.view(name).may_answer for name in ("Ana", "Bo", "Cy")] == [False, False, True]
    with pytest.raises(Refused, match="Cy won the buzz"):
        table.answer("Ana", RIGHT)
    table.answer("Cy", RIGHT)
    assert (table.scores, table.game.entries[0].by) == ({"Team Star": 200, "Team Moon": 0}, "Cy")


def test_a_teammate_answers_if_the_winner_of_the_buzz_has_left(table):
    table.pick(200)
    table.win_buzz("Ana")
    table.game = teams.leave(table.game, "Ana")
    table.answer("Cy", RIGHT)
    assert table.scores["Team Star"] == 200


def test_an_early_press_locks_the_team_out_even_if_a_teammates_overtook_it(table):
    table.pick()
    table.until("buzzing")
    table.wait(50)
    table.buzz("Ana")
    table.buzz("Cy", ago=100)
    table.buzz("Bo")
    table.until("answering")
    assert table.answering == "Team Moon"


@pytest.mark.parametrize("seed", range(40))
def test_a_bigger_team_gains_nothing_by_mashing(seed):
    """Twenty mash from before the light, at their own rates. One rival presses 100 ms after it."""
    lot, mashers = Random(seed), [f"Kid {n}" for n in range(20)]
    table = Table([], seats=2, teams=True, start=False)
    for name in (*mashers, "Solo"):
        table.do(moves.Join(name, team=int(name == "Solo"), by=name))
    table.host(moves.Start)
    table.pick()
    opens = table.game.race.opens_at
    presses = [(opens + 100, "Solo")]
    for name in mashers:
        presses += [
            (at, name) for at in range(opens - lot.randint(300, 900), opens + 600, lot.randint(90, 200))
        ]
    arrivals = sorted((at + (0 if name == "Solo" else lot.randint(0, 140)), at, name) for at, name in presses)
    for arrival, at, name in arrivals:
        table.wait(arrival - table.now)
        with suppress(Refused):
            table.buzz(name, ago=arrival - at)
    assert table.answering == "Team Moon"


def test_the_first_post_counts_and_only_teammates_see_it(table):
    table.to_final()
    table.wager("Ana", 777)
    with pytest.raises(Refused, match="team’s is already in"):
        table.wager("Cy", 5)
    table.do(moves.Join("Spy", team=0, by="Spy"))
    assert [table.view(name).own_wager for name in ("Cy", "Bo", "Host", "Spy")] == [777, None, None, None]
    with pytest.raises(Refused):  # not even by guessing it
        table.do(moves.Wager("777", by="Spy", seat=0, turn=table.game.turn))
    with pytest.raises(Refused, match="between clues"):
        teams.move(table.game, "Bo", 0)
    table.wager("Di", 0)
    table.answer("Cy", RIGHT)
    assert [table.view(name).own_answer for name in ("Ana", "Bo", "Spy")] == ["Choice 0", "", ""]


def test_a_shuffle_keeps_everyone_and_evens_the_teams(table):
    table.game = teams.move(table.game, "Bo", 0)
    table.game = teams.shuffle(table.game, table.now)
    assert [len(roster) for roster in rosters(table)] == [2, 2]
    assert sorted(table.game.seats_by_browser) == ["Ana", "Bo", "Cy", "Di"]


def test_a_removed_teams_members_join_the_others(table):
    table.host(moves.Remove, seat=0)
    assert rosters(table) == [["Bo", "Di", "Ana", "Cy"]]


@pytest.mark.parametrize(("pace", "playing"), [("clocks", 2), ("host", 5)])
def test_an_empty_team_plays_only_if_the_host_can_call_on_it(pace, playing):
    assert len(Table(["Ana", "Bo"], seats=5, teams=True, pace=pace).scores) == playing


def test_a_seat_is_added_between_clues_and_starts_at_nothing():
    table = Table()
    table.earn(Ana=200)
    table.host(moves.AddBot)
    assert table.scores == {"Ana": 200, "Bo": 0, "Cy": 0, "Sprocket": 0}
    assert why_unranked(table.game) == "someone took a seat after the start"
    table.pick()
    with pytest.raises(Refused, match="between clues"):
        table.host(moves.AddBot)


def test_the_last_of_eight_seats_is_refilled_without_its_old_score():
    table = Table(list("ABCDEFGH"), seats=8)
    table.earn(C=400)
    with pytest.raises(Refused, match="at most 8"):
        table.host(moves.AddBot)
    table.host(moves.Remove, seat=2)
    table.game = lobby.sit(table.game, "New", "New", invited=True)
    assert (table.seat("New"), table.scores["New"]) == (2, 0)
    assert [verdict.name for verdict in review.played_clues(table.game)[0].verdicts] == ["C"]


def test_standings_run_over_rematches_by_wins_and_then_money():
    table = Table()
    for gains in ({"Ana": 200}, {"Bo": 1000, "Ana": 400}, {"Ana": 200}):
        table.earn(**gains)
        table.host(moves.EndGame)
        standings = evening(table.game)
        table.game = lobby.rematch(table.game, table.game.deal)
        assert list(table.screen.evening) == standings
        table.host(moves.Start)
    assert [(t.name, t.games, t.wins, t.total) for t in standings] == [
        ("Ana", 3, 2, 800),
        ("Bo", 3, 1, 1000),
        ("Cy", 3, 0, 0),
    ]


def test_categories_that_the_room_has_not_seen_are_dealt_first():
    bank = questions(categories=13)
    seen = [f"Category {n}" for n in range(8)]
    dealt = deal_from(bank, rounds=1, seen_categories=seen)
    assert set(dealt.headings) == {f"Category {n}" for n in (8, 9, 10, 11, 12, 0)}


@pytest.mark.parametrize("name", ["\u3164", "\u2800\u2800", "\u200d\u2060", "\u0301", "\ufe0f \u00ad"])
def test_a_name_must_have_something_visible(name):
    with pytest.raises(Refused, match="Type a name"):
        clean_name(name)
    assert clean_name(f"{name}🦊")
