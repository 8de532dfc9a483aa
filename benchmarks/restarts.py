"""How soon a full room is live again after the server is killed. Run: python -m benchmarks.restarts

Three players, the big screen and two of the audience are real browsers. The other 500 are light clients
that retry as static/js/stream.js does. Times run from the launch of `buzzboard serve`, so they include its
start-up.
"""

import asyncio
import sys
from contextlib import suppress
from random import Random
from statistics import median
from time import perf_counter

import click
from playwright.async_api import Page, async_playwright

from benchmarks import figures, servers
from benchmarks.fair_buzzer import open_phone, open_room
from benchmarks.phone import Phone
from benchmarks.rooms import GameRoom
from tests.server import Server, is_healthy, wait_until

AUDIENCE = 500
RETRY_SECONDS = 3  # an audience page's, give or take half
LONGEST_OUTAGE = 10  # seconds
FRONT_GOAL, EVERYONE_GOAL = 3, 10  # seconds after the server answers


async def reconnect(phone: Phone, path: str, lot: Random) -> float:
    while True:
        await asyncio.sleep(RETRY_SECONDS * lot.uniform(0.5, 1.5))
        with suppress(OSError):
            await phone.listen(f"{path}/events")
            return perf_counter()


async def back(page: Page) -> float:
    await page.wait_for_function("() => document.getElementById('offline').hidden", polling=20)
    return perf_counter()


async def answering(server: Server) -> float:
    await asyncio.to_thread(wait_until, lambda: is_healthy(server.port))
    return perf_counter()


async def measure(server: Server, restarts: int) -> list[tuple[float, float, float]]:
    """For each restart, when the server, the players and big screen, and everyone were back."""
    lot, times = Random(0), []
    async with async_playwright() as playwright:
        front = await open_room(playwright.chromium, server.port, server.port)
        room = GameRoom(server)
        room.path = await front[0].get_attribute("main.room", "data-room")
        fans = [await open_phone(playwright.chromium, server.port, room.path, f"Fan {n}") for n in "AB"]
        for fan in fans:
            await fan.click("text=Join the audience")
        front.append(screen := await front[0].context.browser.new_page())
        await screen.goto(f"{front[0].url}/screen")
        phones = [Phone(server.port) for _ in range(AUDIENCE)]
        for n, phone in enumerate(phones):
            await room.join(phone, f"Fan {n}")
        await front[0].click("text=Start the game")
        for _ in range(restarts):
            await asyncio.to_thread(server.kill)
            light = asyncio.gather(*(reconnect(phone, room.path, lot) for phone in phones))
            for page in front + fans:
                await page.wait_for_selector("#offline:visible")
            await asyncio.sleep(lot.uniform(0, LONGEST_OUTAGE))
            start = perf_counter()
            server.launch()
            up, *pages = await asyncio.gather(answering(server), *map(back, front + fans))
            times.append((up - start, max(pages[: len(front)]) - start, max(*pages, *await light) - start))
    return times


@click.command(help=__doc__)
@click.option("--restarts", default=20, type=click.IntRange(1, 40), show_default=True)
def main(restarts: int) -> None:
    with servers.buzzboard() as server:
        times = figures.run(measure(server, restarts))
    for name, column in zip(
        ("The server", "Players and screen", "Everyone"), zip(*times, strict=True), strict=True
    ):
        print(f"{name}: back after a median of {median(column):.1f} s, and {max(column):.1f} s at most.")
    verdicts = [
        figures.verdict(
            "Players and screen, after the server", max(f - up for up, f, _ in times), FRONT_GOAL
        ),
        figures.verdict("Everyone, after the server", max(last - up for up, _, last in times), EVERYONE_GOAL),
    ]
    sys.exit(not all(verdicts))


if __name__ == "__main__":
    main()
