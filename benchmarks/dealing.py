"""Dealing a game of Jeopardy from 5,000 and from 50,000 questions. Run: python -m benchmarks.dealing

The two databases take turns. In each turn the bank is marked as changed, and games are dealt: the first has
to index the bank again, and the later ones find it indexed.
"""

import sys
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from flask import Flask
from sqlalchemy import update

from app.store.database.connection import db, writing
from app.store.models.banks import Bank
from app.store.play import dealing
from app.store.questions.banks import add_bank
from app.web.base import open_store
from benchmarks.figures import verdict
from benchmarks.imports import invented

SIZES = (5_000, 50_000)
TURNS, LATER_DEALS = 15, 5
GOAL = 3


def stocked(home: str, count: int) -> tuple[Flask, dealing.Recipe]:
    app = open_store({"HOME": home, "DATABASE_URL": ""})
    with app.app_context():
        return app, dealing.Recipe(banks=(add_bank("Benchmark", invented(count)).id,))


def deal(app: Flask, recipe: dealing.Recipe) -> float:
    start = perf_counter()
    with app.app_context():
        dealing.new_deal(recipe)
    return 1000 * (perf_counter() - start)


def take_turn(app: Flask, recipe: dealing.Recipe) -> list[float]:
    with app.app_context(), writing():
        db.session.execute(update(Bank).values(revision=Bank.revision + 1))  # as every edit does
    return [deal(app, recipe) for _ in range(1 + LATER_DEALS)]


def main() -> None:
    with TemporaryDirectory() as folder:
        stores = [stocked(f"{folder}/{size}", size) for size in SIZES]
        turns = [[take_turn(*store) for store in stores] for _ in range(TURNS)]
    print(f"| | {SIZES[0]:,} questions | {SIZES[1]:,} questions | Ratio |\n|---|---|---|---|")
    ratios = {}
    for name, deals in (("The first deal after a change", slice(1)), ("Later deals", slice(1, None))):
        small, large = (median(ms for turn in turns for ms in turn[side][deals]) for side in (0, 1))
        ratios[name] = large / small
        print(f"| {name} | {small:.1f} ms | {large:.1f} ms | {ratios[name]:.1f} |")
    met = [verdict(name, ratio, GOAL) for name, ratio in ratios.items()]
    sys.exit(not all(met))


if __name__ == "__main__":
    main()
