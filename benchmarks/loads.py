"""Heavy work for a server, asked for through its pages. Each function does one round of its work."""

import asyncio
from collections.abc import Awaitable, Callable
from time import perf_counter

from app.formats.questions.writers import WRITERS
from benchmarks.imports import invented
from benchmarks.phone import Phone
from benchmarks.rooms import GameRoom
from benchmarks.servers import ADMIN_PASSWORD

QUESTIONS = 50_000
VOTERS, VOTING_SECONDS = 200, 5
PLAIN_PAGES = 150

Round = Callable[[], Awaitable[None]]


async def importing(rooms: list[GameRoom]) -> Round:
    """The admin uploads a CSV file, sees its preview and imports it."""
    admin, (table,) = Phone(rooms[0].server.port), WRITERS["csv"](invented(QUESTIONS), "").files.values()
    await admin.get("/admin/sign-in")
    await admin.post("/admin/sign-in", password=ADMIN_PASSWORD)
    part = "--edge\r\nContent-Disposition: form-data; name="
    head = f'{part}"csrf_token"\r\n\r\n{admin.token}\r\n{part}"files"; filename="bank.csv"\r\n\r\n'
    upload = head.encode() + table + b"\r\n--edge--\r\n"

    async def import_once() -> None:
        reply = await admin.request("POST", "/admin/upload", upload, "multipart/form-data; boundary=edge")
        await admin.get(preview := reply.headers["Location"])
        bank = (await admin.post(preview, name="Large")).headers["Location"]
        assert f"Imported {QUESTIONS:,}" in (await admin.get(bank)).text

    return import_once


async def simulating(rooms: list[GameRoom]) -> Round:
    """Circles and Arrows, on a board whose game is stopped at a million checks."""
    visitor = Phone(rooms[0].server.port)
    await visitor.get("/circles")

    async def simulate_once() -> None:
        reply = await visitor.post("/circles", example="slippery.txt")
        assert reply.status != 429, "only 60 simulations a minute are allowed: ask for fewer races"
        assert "1,000,000" in reply.text

    return simulate_once


async def voting(rooms: list[GameRoom]) -> Round:
    """Each room's audience answers at an even rate. Answers that fall due between clues go in a burst."""

    async def vote(room: GameRoom, phone: Phone, due: float) -> None:
        await asyncio.sleep(due - perf_counter())
        await room.vote(phone)

    async def vote_once() -> None:
        start = perf_counter()
        await asyncio.gather(
            *(
                vote(room, phone, start + n * VOTING_SECONDS / VOTERS)
                for room in rooms
                for n, phone in enumerate(room.audience, 1)
            )
        )

    return vote_once


async def refreshing(rooms: list[GameRoom]) -> Round:
    """The audience has JavaScript off, so each page reloads every second, all at the same instant."""

    async def refresh_once() -> None:
        pages = (phone.visit(room.path) for room in rooms for phone in room.audience)
        await asyncio.gather(asyncio.sleep(1), *pages)

    return refresh_once
