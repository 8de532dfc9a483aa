import pytest
from sqlalchemy import text

from app.formats.summary import Score
from app.store.database.connection import db, on_sqlite, writing
from app.store.models.results import Result
from app.store.play import history, results

DAY = 86_400_000


def record(*scores, at, ranked=True):
    with writing():
        results.record(
            [
                Result(
                    board="quiz",
                    name=f"P{n}",
                    score=score,
                    ranked=ranked,
                    finished_at=at,
                    game_id=f"{at}-{ranked}-{n}",
                )
                for n, score in enumerate(scores)
            ]
        )


def listed(period=results.ALL_TIME, page=1):
    return [(rank, result.name) for rank, result in results.page("quiz", period, page)[0]]


def test_equal_scores_share_a_rank_and_the_earlier_is_listed_first(store, clock):
    record(50, 100, 50, 10, at=clock.now)
    assert listed() == [(1, "P1"), (2, "P0"), (2, "P2"), (4, "P3")]


def test_a_shared_rank_carries_over_a_page_and_practice_takes_none(store, clock):
    record(*[500] * 10, *[50] * 20, 5, at=clock.now)
    record(1000, at=clock.now, ranked=False)
    assert listed()[:2] == [(None, "P0"), (1, "P0")]
    assert [rank for rank, _ in listed(page=2)] == [11] * 6 + [31]
    assert listed(page=3) == []


def test_today_ranks_only_todays_games(store, clock, client):
    record(1000, at=clock.now - 2 * DAY)
    record(5, 70, at=clock.now)
    today = client.get("/leaderboard?game=quiz&period=today").text
    assert "1,000" not in today
    assert today.index("1st") < today.index("P1") < today.index("2nd")


@pytest.mark.parametrize("period", [results.ALL_TIME, "2030-01-01"])
def test_a_page_is_read_from_an_index_without_sorting(store, period):
    query = results._best_first("quiz", period).compile(db.engine, compile_kwargs={"literal_binds": True})
    if not on_sqlite():  # for so few rows, PostgreSQL would rather sort
        db.session.execute(text("SET LOCAL enable_sort = off"))
    plan = str(db.session.execute(text(f"EXPLAIN {'QUERY PLAN' if on_sqlite() else ''} {query}")).all())
    assert "ix_results_" in plan
    assert "Sort" not in plan
    assert "TEMP B-TREE" not in plan


@pytest.mark.parametrize("query", ["page=0", "page=x", f"page={10**30}", "game=chess&period=never"])
def test_an_odd_address_still_gives_the_leaderboard(client, query):
    assert "Leaderboard</h1>" in client.get(f"/leaderboard?{query}").text


@pytest.mark.parametrize(
    ("typed", "found"),
    [("JOSÉ", ["José"]), ("jose", ["José"]), ("иван", ["ИВАН"]), ("%", []), (" s\0e ", ["José"])],
)
def test_the_search_for_a_name_ignores_case_and_accents(store, typed, found):
    history.add_history([Score("José", 10), Score("ИВАН", 10)])
    assert [result.name for result in results.search(typed, 1)[0]] == found


def test_the_admin_can_remove_an_entry_and_those_below_move_up(app, clock, boss):
    with app.app_context():
        record(100, 50, at=clock.now)
    boss.open("/admin/results?name=p0")
    assert "No results with that name" in boss.submit("remove").text
    with app.app_context():
        assert listed() == [(1, "P1")]
