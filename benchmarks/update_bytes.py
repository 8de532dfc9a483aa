"""Bytes in each update of a whole game, alone and with an audience. Run: python -m benchmarks.update_bytes

An update is one server-sent event, from `data:` to its blank line. Streams are not compressed.
"""

import sys
from statistics import median

import click

from benchmarks import figures, servers
from benchmarks.rooms import GameRoom
from tests.server import Server

GOAL = 1500
VOTERS = 20  # a clue; enough for a poll and a top five, whose size does not grow with the votes


async def play(server: Server, audience: int) -> dict[str, list[int]]:
    game = await GameRoom(server).open(0, audience=audience, read_time=0.25)
    pages = {"Player": game.players, "Big screen": [game.screen], "Audience": game.audience}
    lobby = game.version
    while game.phase != "over":
        await game.poll(min(VOTERS, audience))
        await game.move()
    return {
        page: [size for phone in phones for version, _, size in phone.stream.updates if version >= lobby]
        for page, phones in pages.items()
        if phones
    }


@click.command(help=__doc__)
def main() -> None:
    medians = []
    print("| Audience | Page | Updates | Median | Mean | Largest |\n|---|---|---|---|---|---|")
    for audience in (0, 500):
        with servers.buzzboard() as server:
            for page, sizes in figures.run(play(server, audience)).items():
                medians.append(median(sizes))
                shown = " | ".join(f"{n:,.0f} B" for n in (medians[-1], sum(sizes) / len(sizes), max(sizes)))
                print(f"| {audience} | {page} | {len(sizes):,} | {shown} |")
    sys.exit(not figures.verdict("The largest median, in bytes", max(medians), GOAL))


if __name__ == "__main__":
    main()
