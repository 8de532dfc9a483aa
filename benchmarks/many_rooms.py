"""Many rooms of four streams, each making a move a second. Run: python -m benchmarks.many_rooms

Up to 100 rooms on SQLite, the baseline holds as many, and the servers take turns to the same timetable.
"""

import asyncio
import sys
from contextlib import nullcontext
from dataclasses import dataclass, field
from random import Random
from time import perf_counter

import click

from benchmarks import figures, servers
from benchmarks.rooms import BaselineRoom, GameRoom, Timing
from tests.server import Server

TURN_SECONDS = 5
GOAL, MOST_MEGABYTES = 1, 125  # beside the baseline
SLOWEST_MS = 100  # without it


async def take_turn(rooms: list, turn: int, seconds: int = TURN_SECONDS) -> tuple[list[Timing], int]:
    """The timings, and how many moves started over 100 ms late because their room's last was not over."""
    start, lot, timings, late = perf_counter(), Random(turn), [], 0

    async def play(room: GameRoom | BaselineRoom, offset: float) -> None:
        nonlocal late
        for second in range(seconds):
            await asyncio.sleep((due := start + offset + second) - perf_counter())
            late += perf_counter() - due > 0.1
            timings.append(await room.move())

    await asyncio.gather(*(play(room, lot.random()) for room in rooms))
    return timings, late


@dataclass
class Side:
    """One server, its rooms, and what was measured of them."""

    name: str
    server: Server
    rooms: list
    timings: list[Timing] = field(default_factory=list)
    late: int = 0
    cpu_seconds: float = 0
    megabytes: float = 0

    async def play(self, turn: int) -> None:
        before = servers.cpu_seconds(self.server)
        timings, late = await take_turn(self.rooms, turn)
        self.timings += timings
        self.late += late
        self.cpu_seconds += servers.cpu_seconds(self.server) - before
        self.megabytes = max(self.megabytes, servers.megabytes(self.server))


async def measure(
    buzzboard: Server, baseline: Server | None, count: int, turns: int, read_time: float
) -> bool:
    games = [await GameRoom(buzzboard).open(number, read_time=read_time) for number in range(count)]
    sides = [ours := Side("Buzzboard", buzzboard, games)]
    if baseline:
        sides.append(Side("Baseline", baseline, [await BaselineRoom(baseline).open(n) for n in range(count)]))
    for lead in range(1, 4):  # so that the rooms do not all pick, or all buzz, in the same second
        for side in sides:
            await take_turn(side.rooms[: count * lead // 4], -lead, seconds=1)
    for turn in range(turns):
        for side in sides:
            await side.play(turn)
    if baseline:
        ratio = figures.compare(ours.timings, sides[1].timings, 99)
        goals = [("Ratio of 99th percentiles", ratio, GOAL), ("Memory in MB", ours.megabytes, MOST_MEGABYTES)]
    else:
        goals = [("99th percentile in ms", figures.tabulate(ours.timings, 99), SLOWEST_MS)]
    print("\n| | Late moves | CPU a move | Memory |\n|---|---|---|---|")
    for side in sides:
        cpu = 1000 * side.cpu_seconds / len(side.timings)
        print(f"| {side.name} | {side.late} | {cpu:.1f} ms | {side.megabytes:.0f} MB |")
    # Every move has been acknowledged and has reached its streams, or the run would have ended.
    buzzboard.kill()
    unsaved = sum(room.row("version")[0] != room.version for room in games)
    goals.append(("Rooms not stored as last shown, after kill -9", unsaved, 0))
    verdicts = [figures.verdict(*goal) for goal in goals]
    return all(verdicts)


@click.command(help=__doc__)
@click.option("--rooms", default=100, type=click.IntRange(1, 500), show_default=True)
@click.option("--turns", default=6, type=click.IntRange(1, 40), show_default=True, help="Of five seconds.")
@click.option("--read-time", default=0.0, type=click.FloatRange(0, 0.5), help="Adds an update to each clue.")
@click.option("--postgres", default="", metavar="URL", help="An empty database, to use in place of SQLite.")
@click.option("--workers", default=1, type=click.IntRange(1, 8), help="More than one needs --postgres.")
def main(rooms: int, turns: int, read_time: float, postgres: str, workers: int) -> None:
    with (
        servers.buzzboard(f"--workers={workers}", database_url=postgres) as buzzboard,
        servers.baseline() if rooms <= 100 and not postgres else nullcontext() as baseline,
    ):
        sys.exit(not figures.run(measure(buzzboard, baseline, rooms, turns, read_time)))


if __name__ == "__main__":
    main()
