"""A leaderboard page and a rank, at 10,000 and at 100,000 results. Run: python -m benchmarks.leaderboard

The two databases take turns. A page is a whole request, through Flask's test client. Scores are drawn
to the dollar, as wagers make them, so few are equal: the hard case for a rank, which sums a tally of scores.
"""

import sys
from collections.abc import Callable
from functools import cache, partial
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from flask import Flask
from flask.testing import FlaskClient

from app import create_app
from app.store import clock
from app.store.database.connection import db, writing
from app.store.models.results import Owner, Result
from app.store.play import results
from benchmarks.figures import verdict

SIZES = (10_000, 100_000)
TURNS = 200
GOAL = 3
OWN_ROWS = 20  # of each browser
MEAN_SCORE, SPREAD = 12_000, 8_000
YEAR_MS = 365 * 86_400_000


def filled(home: str, count: int) -> Flask:
    app, lot = create_app({"HOME": home, "DATABASE_URL": "", "ADMIN_PASSWORD": "benchmark"}), Random(1)
    played = [
        Result(
            board="jeopardy",
            name=f"Player {n}",
            score=round(lot.gauss(MEAN_SCORE, SPREAD)),
            ranked=True,
            game_id=f"{n:016x}",
            finished_at=clock.now() - lot.randrange(YEAR_MS),
        )
        for n in range(count)
    ]
    with app.app_context(), writing():
        results.record(played)
        db.session.flush()
        for result in played:
            db.session.add(Owner(result_id=result.id, browser=f"browser {result.id % (count // OWN_ROWS)}"))
    return app


@cache
def visitor(app: Flask) -> FlaskClient:
    client = app.test_client()
    with client.session_transaction() as session:
        session["browser"] = "browser 1"
    return client


def page(query: str, app: Flask) -> None:
    assert "Jump to your best" in visitor(app).get(f"/leaderboard?game=jeopardy{query}").text


def jump(app: Flask) -> None:
    client = visitor(app)
    assert 'class="yours"' in client.get("/leaderboard?row=1", follow_redirects=True).text


def rank(score: int, app: Flask) -> None:
    with app.app_context():
        results.rank("jeopardy", score)


CASES = {
    "The first page": partial(page, ""),
    "Page 400, the smaller board's last": partial(page, "&page=400"),
    "A jump to your own row, and its page": jump,
    "The rank of a middling score": partial(rank, MEAN_SCORE),
    "The rank of the lowest score": partial(rank, -(10**6)),
}


def milliseconds(job: Callable[[Flask], None], app: Flask) -> float:
    start = perf_counter()
    job(app)
    return 1000 * (perf_counter() - start)


def main() -> None:
    print(f"| | {SIZES[0]:,} results | {SIZES[1]:,} results | Ratio |\n|---|---|---|---|")
    ratios = []
    with TemporaryDirectory() as folder:
        apps = [filled(f"{folder}/{size}", size) for size in SIZES]
        for name, job in CASES.items():
            turns = [[milliseconds(job, app) for app in apps] for _ in range(TURNS)]
            small, large = map(median, zip(*turns, strict=True))
            ratios.append(large / small)
            print(f"| {name} | {small:.2f} ms | {large:.2f} ms | {ratios[-1]:.1f} |")
    sys.exit(not verdict("The largest ratio", max(ratios), GOAL))


if __name__ == "__main__":
    main()
