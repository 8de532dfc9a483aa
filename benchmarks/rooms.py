"""A room of three players and a big screen, on Buzzboard or on the baseline, that times its moves."""

import asyncio
import re
import time
from random import Random
from typing import NamedTuple

from msgspec import json

from app.rules.jeopardy.board import Deal
from app.rules.question import LETTERS
from benchmarks.phone import Phone
from benchmarks.servers import stored
from tests.server import Server

PATIENCE = 30  # seconds; a move that takes longer ends the run
# The room waits for its players, who press Next to end a reveal.
CLOCKS = {f"{name}_time": 3600 for name in ("pick", "buzz", "answer", "reveal", "wager", "final", "round")}


class Timing(NamedTuple):
    """Milliseconds from a post until its update had reached these streams."""

    last: float
    players: float  # and the big screen
    first_onlooker: float | None
    reached_all: bool  # a buzz that leaves the race open changes only the page of whoever pressed


class Room:
    def __init__(self, server: Server) -> None:
        self.server = server
        self.path = ""
        self.screen = Phone(server.port)
        self.players = [Phone(server.port) for _ in range(3)]
        self.audience: list[Phone] = []

    @property
    def phones(self) -> list[Phone]:
        return [*self.players, self.screen, *self.audience]

    @property
    def version(self) -> int:
        return max(phone.stream.version for phone in (*self.players, self.screen))

    async def timed(self, phone: Phone, verb: str, fields: dict, *, reaches_all: bool = True) -> Timing:
        before, watched = self.version, self.phones if reaches_all else [phone]
        async with asyncio.timeout(PATIENCE):
            start = time.perf_counter()
            reply = await phone.post(f"{self.path}/{verb}", **fields)
            assert reply.status == 204, (verb, reply)
            waits = [1000 * (await each.stream.first_after(before) - start) for each in watched]
        return Timing(max(waits), max(waits[:4]), min(waits[4:], default=None), reaches_all)


class BaselineRoom(Room):
    async def open(self, number: int, *, audience: int = 0) -> "BaselineRoom":
        self.path = f"/{number}"
        self.audience = [Phone(self.server.port) for _ in range(audience)]
        for phone in self.phones:
            await phone.get("/healthz")
            await phone.listen(f"{self.path}/events")
        return self

    async def move(self) -> Timing:
        return await self.timed(self.players[0], "move", {"turn": 1, "choice": "A"})


class GameRoom(Room):
    """Plays Jeopardy from what its pages show, with the answer key to hand. The host is at the big screen."""

    def __init__(self, server: Server, right_share: float = 0.8) -> None:
        super().__init__(server)
        self.right_share = right_share
        self.votes = 0  # that were in time
        self._polled: dict[str, str] | None = None

    async def open(
        self, number: int, *, audience: int = 0, start: bool = True, **settings: float
    ) -> "GameRoom":
        self.lot = Random(number)
        self.screen.address = f"127.0.{number // 100}.1"  # one address may open only so many rooms
        await self.screen.get("/jeopardy/new")
        opened = await self.screen.post("/jeopardy/new", **CLOCKS, **settings)
        self.path = opened.headers["Location"]
        await self.screen.get(f"{self.path}/screen")
        await self.screen.listen(f"{self.path}/events?screen")
        self.audience = [Phone(self.server.port) for _ in range(audience)]
        for n, phone in enumerate((*self.players, *self.audience), 1):
            await self.join(phone, f"Player {n}")
        if start:
            await self.start()
        return self

    async def join(self, phone: Phone, name: str) -> None:
        await phone.get(self.path)
        assert (await phone.post(f"{self.path}/join", name=name)).status == 204
        await phone.get(self.path)
        await phone.listen(f"{self.path}/events")

    @property
    def phase(self) -> str:
        return self.screen.stream.regions["@phase"]

    def row(self, columns: str) -> tuple:
        query = f"SELECT {columns} FROM rooms JOIN games ON games.id = game_id WHERE code = :code"
        return stored(self.server, query, code=self.path.rpartition("/")[2])

    async def move(self) -> Timing:
        """Returns when the game is waiting for someone again."""
        passing = ("reading", "buzzing") if self.phase == "buzzing" else ("reading",)
        timing = await self.play()
        await self.settle(passing)
        return timing

    async def play(self) -> Timing:
        verb = {"board": "pick", "buzzing": "buzz", "answering": "answer", "final-clue": "answer"}.get(
            self.phase, "wager" if "wager" in self.phase else "next"
        )
        if form(self.screen, "next") is not None:  # also when the Final waits for the audience
            verb = "next"
        movers = [phone for phone in (*self.players, self.screen) if form(phone, verb) is not None]
        assert movers, self.screen.stream.regions
        phone = self.lot.choice(movers)
        fields = form(phone, verb) | self._decision(phone, verb)
        return await self.timed(phone, verb, fields, reaches_all=verb != "buzz" or len(movers) == 1)

    async def settle(self, passing: tuple[str, ...] = ()) -> None:
        """Waits until the server's timer has ended these phases, and every page knows."""
        async with asyncio.timeout(PATIENCE):
            await self.screen.stream.until(lambda: self.phase not in passing)
            for phone in self.phones:
                await phone.stream.first_after(self.screen.stream.version - 1)

    async def vote(self, phone: Phone) -> None:
        """Waits for a clue that is open to votes."""
        await phone.stream.until(lambda: form(phone, "vote") is not None)
        fields = form(phone, "vote")
        reply = await phone.post(f"{self.path}/vote", **fields, choice=self.lot.choice(enabled(phone)))
        assert reply.status in (204, 409), reply
        self.votes += reply.status == 204

    async def poll(self, voters: int) -> None:
        """If a new clue is open to votes, this many of the audience answer it, one after another."""
        if voters and (ballot := form(self.audience[0], "vote")) not in (None, self._polled):
            self._polled = ballot
            for phone in self.lot.sample(self.audience, voters):
                await self.vote(phone)

    async def rematch(self) -> None:
        await self.timed(self.screen, "rematch", {})
        await self.start()

    async def start(self) -> None:
        self.deal = json.decode(self.row("deal")[0], type=Deal)
        reply = await self.screen.post(f"{self.path}/start")
        assert reply.status == 204, reply
        await self.settle(passing=("lobby",))

    def _decision(self, phone: Phone, verb: str) -> dict:
        stage = phone.stream.regions["stage"]
        match verb:
            case "pick":
                return {"clue": self.lot.choice(enabled(phone))}
            case "buzz":
                return {"pressed_at": round(time.time() * 1000)}
            case "answer":
                right = LETTERS[self.deal.questions[int(re.search(r'id="clue(\d+)', stage)[1])].answer]
                wrong = [letter for letter in enabled(phone) if letter != right]
                return {"choice": right if self.lot.random() < self.right_share else self.lot.choice(wrong)}
            case "wager":
                return {"wager": re.search(r"Wager \$(\d+)", stage)[1]}
        return {}


def form(phone: Phone, verb: str) -> dict[str, str] | None:
    """The hidden fields of the page's form for this move, if it has one that can be used."""
    for html in phone.stream.regions.values():
        found, inside = html.partition(f'/{verb}">')[1:]
        if found and re.search("<button(?![^>]* disabled)", inside := inside.partition("</form>")[0]):
            return dict(re.findall(r'type="hidden" name="(\w+)" value="([^"]*)', inside))
    return None


def enabled(phone: Phone) -> list[str]:
    return re.findall(r'<button name="\w+" value="(\w+)"(?![^>]* disabled)', phone.stream.regions["stage"])
