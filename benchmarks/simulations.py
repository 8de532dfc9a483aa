"""Bots against bots on a fake clock: who wins, and how well a game fits its slot.

Run: python -m benchmarks.simulations
"""

from collections import Counter
from statistics import mean, median

from app.formats.questions import Upload, read_bank
from app.settings import PACKAGE
from tests.jeopardy.simulation import bot_game

STRENGTHS = ("rookie", "regular", "champion")
GAMES, GAMES_A_SLOT = 500, 100
SLOTS = (3, 5, 10, 15, 20, 25, 30, 45)


def starter_bank():
    files = [Upload(path.name, path.read_bytes()) for path in sorted((PACKAGE / "starter").glob("*.csv"))]
    return [question for file in files for question in read_bank([file]).questions]


def duel(bank, strengths):
    wins, scores = Counter(), Counter()
    for seed in range(GAMES):
        table, _ = bot_game(seed, strengths, bank=bank)
        wins.update(table.seat(name) for name in table.winners)
        scores.update(dict(enumerate(table.game.scores)))
    print(
        "; ".join(
            f"{s} wins {wins[n] / GAMES:.0%}, mean ${scores[n] // GAMES:,}" for n, s in enumerate(strengths)
        )
    )


def fit(bank, minutes):
    games = [bot_game(seed, minutes=minutes, bank=bank) for seed in range(GAMES_A_SLOT)]
    over = [seconds - minutes * 60 for _, seconds in games]
    finals = sum(table.game.deal.final in table.game.played for table, _ in games)
    print(
        f"{minutes:>3} minutes: {min(over):+.0f} s to {max(over):+.0f} s, median {median(over):+.0f} s; "
        f"{mean(len(table.game.played) for table, _ in games):.0f} clues; {finals}/{len(games)} Finals"
    )


if __name__ == "__main__":
    bank = starter_bank()
    for strengths in (STRENGTHS, STRENGTHS[:2], STRENGTHS[1:]):
        duel(bank, strengths)
    for minutes in SLOTS:
        fit(bank, minutes)
