"""100 rooms of four streams, each making a move a second. Run: python -m benchmarks.many_rooms

Both servers hold their rooms throughout, and take turns to be played on, to the same timetable.
"""

import asyncio
import sys
from random import Random
from time import perf_counter

import click

from benchmarks import figures, servers
from benchmarks.rooms import BaselineRoom, GameRoom, Timing
from tests.server import Server

ROOMS = 100
TURN_SECONDS = 5
GOAL, MOST_MEGABYTES = 2, 120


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


def memory(server: Server) -> list[float]:
    return [servers.megabytes(pid, kind) for kind in ("Rss", "Pss") for pid in servers.processes(server)]


async def measure(buzzboard: Server, baseline: Server, turns: int, read_time: float) -> bool:
    games = [await GameRoom(buzzboard).open(number, read_time=read_time) for number in range(ROOMS)]
    plain = [await BaselineRoom(baseline).open(number) for number in range(ROOMS)]
    for lead in range(1, 4):  # so that the rooms do not all pick, or all buzz, in the same second
        for rooms in (games, plain):
            await take_turn(rooms[: ROOMS * lead // 4], -lead, seconds=1)
    sides = {buzzboard: games, baseline: plain}
    timings = {server: [] for server in sides}
    late, cpu = dict.fromkeys(sides, 0), dict.fromkeys(sides, 0.0)
    peak = {server: memory(server) for server in sides}
    for turn in range(turns):
        for server, rooms in sides.items():
            before = servers.cpu_seconds(server)
            timed, delayed = await take_turn(rooms, turn)
            timings[server] += timed
            late[server] += delayed
            cpu[server] += servers.cpu_seconds(server) - before
            peak[server] = list(map(max, peak[server], memory(server)))
    ratio = figures.compare(timings[buzzboard], timings[baseline], 99)
    print("\n| | Late moves | CPU a move | Master's RSS | Worker's RSS | Master's PSS | Worker's PSS |")
    print("|---|---|---|---|---|---|---|")
    for name, server in zip(("Buzzboard", "Baseline"), sides, strict=True):
        sizes = " | ".join(f"{size:.1f} MB" for size in peak[server])
        print(f"| {name} | {late[server]} | {1000 * cpu[server] / len(timings[server]):.1f} ms | {sizes} |")
    # Every move has been acknowledged and has reached its streams, or the run would have ended.
    buzzboard.kill()
    unsaved = sum(room.row("version")[0] != room.version for room in games)
    return all(
        [
            figures.verdict("Ratio of 99th percentiles", ratio, GOAL),
            figures.verdict("Master's and worker's RSS in MB", sum(peak[buzzboard][:2]), MOST_MEGABYTES),
            figures.verdict("Rooms not stored as last shown, after kill -9", unsaved, 0),
        ]
    )


@click.command(help=__doc__)
@click.option("--turns", default=6, type=click.IntRange(1, 40), show_default=True, help="Of five seconds.")
@click.option("--read-time", default=0.0, type=click.FloatRange(0, 0.5), help="Adds an update to each clue.")
def main(turns: int, read_time: float) -> None:
    with servers.buzzboard() as buzzboard, servers.baseline() as baseline:
        sys.exit(not figures.run(measure(buzzboard, baseline, turns, read_time)))


if __name__ == "__main__":
    main()
