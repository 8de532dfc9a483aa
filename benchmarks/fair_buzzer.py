"""How often a far player who presses first wins the buzz, in real browsers.

Run `python -m benchmarks.fair_buzzer`. In each room Far's link has 150 ms more round trip than Near's, and
Far presses Space 30 ms sooner. A third player hosts and never presses, so no race waits for everyone.
Reading times are the defaults. This script's clock times the presses; the pages' estimates play no part.
"""

import argparse
import asyncio
import sys
import time
from collections.abc import Awaitable
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

from playwright.async_api import BrowserType, Page, Request, async_playwright

from benchmarks.slow_link import SlowLink
from tests.browser.chromium import HOST, LAUNCH, PHONE
from tests.server import Server

EXTRA_ROUND_TRIP_MS = 150
HEAD_START_MS = 30
REACTION_MS = (150, 400)
GOAL = 198 / 200
RACES_IN_A_GAME = 57  # two boards, less the Daily Doubles
CLOCKS = {"reveal_time": 0, "round_time": 3600}

# When the browser took the key in, by the wall clock that all the pages share.
NOTE_PRESSES = "addEventListener('keydown', (e) => (window.pressed = performance.timeOrigin + e.timeStamp))"


class Race(NamedTuple):
    far_won: bool
    gap_ms: float  # by how much Far really pressed first
    stamped_gap_ms: int  # by how much the two pages said so
    sent_after_ms: float  # from Far's press until its browser had sent the buzz


async def open_phone(chromium: BrowserType, port: int, path: str, name: str) -> Page:
    browser = await chromium.launch(**LAUNCH)  # real phones do not queue for one network process
    page = await browser.new_page(viewport=PHONE, reduced_motion="reduce")
    await page.add_init_script(NOTE_PRESSES)
    await page.goto(f"http://{HOST}:{port}{path}")
    await page.fill("#name", name)
    return page


async def open_room(chromium: BrowserType, near_port: int, far_port: int) -> list[Page]:
    host = await open_phone(chromium, near_port, "/jeopardy/new", "Host")
    await host.click("text=More choices")
    await host.click("text=Clocks and seed")
    for clock, seconds in CLOCKS.items():
        await host.fill(f"[name={clock}]", str(seconds))
    await host.click("text=Open the room")
    path = await host.get_attribute("main.room", "data-room")
    pages = [host]
    for name, port in (("Near", near_port), ("Far", far_port)):
        pages.append(page := await open_phone(chromium, port, path, name))
        await page.click("text=Take a seat")
        await page.wait_for_selector("text=Connection:")
    return pages


async def all_reach(pages: list[Page], *phases: str) -> None:
    for page in pages:
        await page.wait_for_selector(", ".join(f"main[data-phase={phase}]" for phase in phases))


async def pick_ordinary_clue(pages: list[Page]) -> None:
    host = pages[0]
    while True:
        await all_reach(pages, "board")
        for page in pages:
            if tile := await page.query_selector("[name=clue]:enabled"):
                await tile.click()
                break
        await all_reach([host], "reading", "wager")
        if await host.get_attribute("main", "data-phase") == "reading":
            return
        await all_reach(pages, "wager")
        await host.click("text=Skip")


async def at(instant_ms: float, action: Awaitable[None]) -> None:
    await asyncio.sleep(instant_ms / 1000 - time.time())
    await action


def is_buzz(request: Request) -> bool:
    return request.url.endswith("/buzz")


def stamp(buzz: Request) -> int:
    return int(buzz.post_data_json["pressed_at"])


async def race(pages: list[Page], reaction_ms: float) -> Race:
    host, near, far = pages
    await pick_ordinary_clue(pages)
    # The server runs on this machine, so the opening that it announces is on this script's clock.
    first = int(await host.get_attribute("main", "data-opens")) + reaction_ms
    async with far.expect_request_finished(is_buzz) as far_post, near.expect_request(is_buzz) as near_post:
        await asyncio.gather(
            at(first, far.keyboard.press("Space")), at(first + HEAD_START_MS, near.keyboard.press("Space"))
        )
    far_buzz, near_buzz = await far_post.value, await near_post.value
    await all_reach(pages, "answering")
    winner = await host.get_attribute(".podium.lit", "data-name")
    far_pressed, near_pressed = await far.evaluate("pressed"), await near.evaluate("pressed")
    sent = far_buzz.timing["startTime"] + far_buzz.timing["requestStart"]
    await host.click("text=Skip")
    return Race(
        winner == "Far", near_pressed - far_pressed, stamp(near_buzz) - stamp(far_buzz), sent - far_pressed
    )


async def play(pages: list[Page], races: int, lot: Random) -> list[Race]:
    await pages[0].click("text=Start the game")
    return [await race(pages, lot.uniform(*REACTION_MS)) for _ in range(races)]


async def measure(near_port: int, far_port: int, races: int, rooms: int) -> list[Race]:
    async with async_playwright() as playwright:
        opened = [await open_room(playwright.chromium, near_port, far_port) for _ in range(rooms)]
        games = [play(pages, len(range(n, races, rooms)), Random(n)) for n, pages in enumerate(opened)]
        return [race for game in await asyncio.gather(*games) for race in game]


def report(races: list[Race]) -> None:
    strays = sorted(abs(race.gap_ms - HEAD_START_MS) for race in races)
    gaps = sorted(race.gap_ms for race in races)
    print(f"Far won {sum(race.far_won for race in races)} of {len(races)} races.")
    print(f"Real head starts: {gaps[0]:.1f} to {gaps[-1]:.1f} ms, median {median(gaps):.1f} ms.")
    print(
        f"They strayed from {HEAD_START_MS} ms by a median of {median(strays):.1f} ms, "
        f"{strays[len(strays) * 95 // 100]:.1f} ms at the 95th percentile and {strays[-1]:.1f} ms at most."
    )
    errors = sorted(abs(race.stamped_gap_ms - race.gap_ms) for race in races)
    print(f"The stamps misjudged them by a median of {median(errors):.1f} ms, {errors[-1]:.1f} ms at most.")
    for race in races:
        if not race.far_won:
            print(
                f"Lost: a head start of {race.gap_ms:.1f} ms, stamped as {race.stamped_gap_ms} ms; "
                f"the buzz left Far's browser after {race.sent_after_ms:.0f} ms."
            )


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--races", type=int, default=200)
    parser.add_argument("--rooms", type=int, default=4)
    parser.add_argument("--allowance", type=int, default=150, help="in ms; with 0, the first to arrive wins")
    parser.add_argument(
        "--jitter", type=int, default=0, help="in ms, either way, on each leg of the far link"
    )
    options = parser.parse_args()
    if not 0 < options.races <= options.rooms * RACES_IN_A_GAME:
        parser.error(f"use from 1 to {RACES_IN_A_GAME} races a room")
    with (
        TemporaryDirectory() as home,
        Server(home, env={"BUZZBOARD_BUZZ_ALLOWANCE_MS": options.allowance}) as server,
        SlowLink(server.port, 0) as near,
        SlowLink(server.port, EXTRA_ROUND_TRIP_MS / 1000, options.jitter / 1000) as far,
    ):
        races = asyncio.run(measure(near.port, far.port, options.races, options.rooms))
    report(races)
    return 0 if sum(race.far_won for race in races) >= GOAL * len(races) else 1


if __name__ == "__main__":
    sys.exit(main())
