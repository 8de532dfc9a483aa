"""A whole audience arrives, and then votes during a race. Run: python -m benchmarks.crowd

Each phone does what a browser would: it loads the join page, joins, loads the room, fetches every static
file on further connections, asks the time twice and opens its stream. Then, for several clues, everyone
votes within three seconds while Far presses 30 ms before Near, as in `races_under_load`.
"""

import asyncio
import sys
from time import perf_counter

import click

from benchmarks import figures, servers
from benchmarks.phone import Phone
from benchmarks.races_under_load import ROUND_TRIP, Contestant, race
from benchmarks.rooms import GameRoom, form
from tests.server import Server

VOTING_SECONDS = 3
READ_TIME = 1.2  # so that the race falls in the middle of the voting
LONGEST_ARRIVAL = 30  # seconds


async def arrive(room: GameRoom, phone: Phone, name: str, delay: float) -> float:
    """The seconds that this phone took."""
    await asyncio.sleep(delay)
    start = perf_counter()
    await phone.visit(room.path)
    assert (await phone.post(f"{room.path}/join", name=name)).status == 204
    await phone.visit(room.path)
    for _ in range(2):
        await phone.get("/time")
    await phone.listen(f"{room.path}/events")
    return perf_counter() - start


async def vote(room: GameRoom, phone: Phone, delay: float) -> float:
    """The milliseconds from when the vote was due until it was acknowledged."""
    due = perf_counter() + delay
    await asyncio.sleep(delay)
    await room.vote(phone)
    return 1000 * (perf_counter() - due)


async def measure(server: Server, size: int, seconds: float, clues: int) -> bool:
    room = await GameRoom(server, right_share=1).open(0, start=False, read_time=READ_TIME)
    room.audience = [Phone(server.port) for _ in range(size)]
    places = [n / size for n in range(size)]
    start = perf_counter()
    arrivals = (arrive(room, phone, f"Fan {n}", places[n] * seconds) for n, phone in enumerate(room.audience))
    waits, arrived = await asyncio.gather(*arrivals), perf_counter() - start
    print(f"{size:,} phones were in after {arrived:.1f} s. The slowest waited {max(waits):.2f} s.")
    await room.start()
    far, near = (Contestant(room, phone) for phone in room.players[:2])
    far.phone.lag = ROUND_TRIP / 2
    for _ in range(5):
        await asyncio.gather(far.ping(), near.ping())
    races, replies = [], []
    for _ in range(clues):
        while room.phase != "board":
            await room.move()
        votes = (
            vote(room, phone, at * VOTING_SECONDS) for phone, at in zip(room.audience, places, strict=True)
        )
        voting = asyncio.gather(*votes)
        if outcome := await race(room, far, near):
            races.append(outcome)
        elif form(room.audience[0], "vote") is None:  # a Daily Double shows its clue after the wager
            await room.move()
        replies += await voting
    (stored,) = servers.stored(server, "SELECT count(*) FROM votes")
    print(f"{stored:,} of {size * clues:,} votes were stored, {room.votes:,} acknowledged.")
    print(f"Half were acknowledged within {figures.percentile(replies, 50):.0f} ms.")
    print(f"Far won {sum(each.far_won for each in races)} of {len(races)} races.")
    print(f"Near's slowest buzz took {max(each.reply_ms for each in races):.0f} ms.")
    print(f"Memory: {servers.megabytes(server):.0f} MB.")
    verdicts = [
        figures.verdict("Seconds until all had joined", arrived, LONGEST_ARRIVAL),
        figures.verdict("Votes not counted", size * clues - stored, 0),
        figures.verdict("Races lost", sum(not each.far_won for each in races), 0),
    ]
    return all(verdicts)


@click.command(help=__doc__)
@click.option("--size", default=2000, type=click.IntRange(1, 2000), show_default=True)
@click.option(
    "--seconds", default=20.0, show_default=True, help="Over which the phones set out. 0: all at once."
)
@click.option("--clues", default=20, type=click.IntRange(2, 30), show_default=True)
@click.option("--server", "kind", default="gunicorn", type=click.Choice(["gunicorn", "uvicorn"]))
def main(size: int, seconds: float, clues: int, kind: str) -> None:
    with servers.buzzboard(f"--server={kind}") as server:
        sys.exit(not figures.run(measure(server, size, seconds, clues)))


if __name__ == "__main__":
    main()
