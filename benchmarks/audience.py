"""From a post to the last stream of a room with 500 in the audience. Run: python -m benchmarks.audience

Buzzboard plays one round and the Final, and the baseline makes one move after each of its moves. The
audience votes between a clue's showing and its first move, so that side scores and polls are real.
"""

import asyncio
import sys
from statistics import median

import click

from benchmarks import figures, servers
from benchmarks.rooms import BaselineRoom, GameRoom, Timing
from tests.server import Server

AUDIENCE = 500
GOAL = 0.3
REST = 0.05  # seconds before each move, so that it finds both servers idle


async def measure(buzzboard: Server, baseline: Server, voters: int) -> tuple[list[Timing], list[Timing], int]:
    game = await GameRoom(buzzboard).open(0, audience=AUDIENCE, read_time=0.25, rounds=1)
    plain = await BaselineRoom(baseline).open(0, audience=AUDIENCE)
    ours, theirs = [], []
    while game.phase != "over":
        await game.poll(voters)
        for room, timings in ((game, ours), (plain, theirs)):
            await asyncio.sleep(REST)
            timings.append(await room.move())
    return ours, theirs, game.votes


@click.command(help=__doc__)
@click.option("--voters", default=300, type=click.IntRange(0, AUDIENCE), show_default=True, help="A clue.")
def main(voters: int) -> None:
    with servers.buzzboard() as buzzboard, servers.baseline() as baseline:
        ours, theirs, votes = figures.run(measure(buzzboard, baseline, voters))
    ratio = figures.compare(ours, theirs, 50)
    print(f"\nThe audience cast {votes:,} votes.")
    to_all = [timing for timing in ours if timing.reached_all]
    for name, timings in (("Baseline", theirs), ("Buzzboard", to_all)):
        players = [timing.players for timing in timings]
        ahead = sum(timing.players <= timing.first_onlooker for timing in timings)
        print(
            f"{name}: the players and the big screen had the update after a median of {median(players):.1f} "
            f"ms ({max(players):.1f} ms at most), and before anyone else in {ahead} of {len(timings)} moves."
        )
    sys.exit(not figures.verdict("Ratio of medians", ratio, GOAL))


if __name__ == "__main__":
    main()
