"""From a post to the last of a room's four streams. Run: python -m benchmarks.one_room

Buzzboard plays whole games, and the baseline makes one move after each of its moves.
"""

import asyncio
import sys

import click

from benchmarks import figures, servers
from benchmarks.rooms import BaselineRoom, GameRoom, Timing
from tests.server import Server

GOAL = 0.6
REST = 0.02  # seconds before each move, so that it finds both servers idle


async def measure(buzzboard: Server, baseline: Server, games: int) -> tuple[list[Timing], list[Timing]]:
    ours, theirs = [], []
    for number in range(games):
        game = await GameRoom(buzzboard).open(number, read_time=0.05)
        plain = await BaselineRoom(baseline).open(number)
        while game.phase != "over":
            for room, timings in ((game, ours), (plain, theirs)):
                await asyncio.sleep(REST)
                timings.append(await room.move())
    return ours, theirs


@click.command(help=__doc__)
@click.option("--games", default=2, type=click.IntRange(1, 20), show_default=True)
def main(games: int) -> None:
    with servers.buzzboard() as buzzboard, servers.baseline() as baseline:
        ours, theirs = figures.run(measure(buzzboard, baseline, games))
    sys.exit(not figures.verdict("Ratio of medians", figures.compare(ours, theirs, 50), GOAL))


if __name__ == "__main__":
    main()
