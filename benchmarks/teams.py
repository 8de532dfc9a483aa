"""From a post to the last stream of a room with 8 teams of 20. Run: python -m benchmarks.teams

Buzzboard plays one round and the Final, and the baseline, with as many streams, makes one move after each
of its moves. Then everyone presses at once, for several clues, to time the verdict of a full race.
"""

import asyncio
import time

import click

from app.rules.jeopardy.game import MOST_SEATS
from app.rules.jeopardy.teams import MOST_MEMBERS
from benchmarks import figures, servers
from benchmarks.phone import Phone
from benchmarks.rooms import BaselineRoom, GameRoom, form
from tests.server import Server

PLAYERS = MOST_SEATS * MOST_MEMBERS
REST = 0.05  # seconds before each move, so that it finds both servers idle


async def open_room(server: Server, number: int) -> GameRoom:
    room = GameRoom(server)
    room.players = [Phone(server.port) for _ in range(PLAYERS)]
    return await room.open(number, read_time=0.25, rounds=1, seats=MOST_SEATS, teams=1)


async def full_race(room: GameRoom) -> float:
    """Milliseconds from the presses until every page knows who won."""
    while room.phase != "buzzing":
        await room.move()
    racing = [(phone, fields) for phone in room.players if (fields := form(phone, "buzz"))]
    start, now = time.perf_counter(), round(time.time() * 1000)
    await asyncio.gather(*(phone.post(f"{room.path}/buzz", **each, pressed_at=now) for phone, each in racing))
    await room.settle(passing=("buzzing",))
    return 1000 * (time.perf_counter() - start)


async def measure(buzzboard: Server, baseline: Server, races: int) -> None:
    game, plain = await open_room(buzzboard, 0), await BaselineRoom(baseline).open(0, audience=PLAYERS - 3)
    ours, theirs = [], []
    while game.phase != "over":
        for room, timings in ((game, ours), (plain, theirs)):
            await asyncio.sleep(REST)
            timings.append(await room.move())
    print(f"Ratio of medians: {figures.compare(ours, theirs, 50):.2f}.")
    room = await open_room(buzzboard, 1)
    waits = [await full_race(room) for _ in range(races)]
    print(f"With all pressing: a median of {figures.percentile(waits, 50):.0f} ms, {max(waits):.0f} at most.")


@click.command(help=__doc__)
@click.option("--races", default=15, type=click.IntRange(1, 25), show_default=True)
def main(races: int) -> None:
    with servers.buzzboard() as buzzboard, servers.baseline() as baseline:
        figures.run(measure(buzzboard, baseline, races))


if __name__ == "__main__":
    main()
