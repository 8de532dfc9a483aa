"""Three people who play Jeopardy over HTTP. They go by their pages, so they can carry on after anything."""

import random
import re
from functools import cache
from typing import NamedTuple

from app.formats.questions import Upload, read_bank
from app.settings import PACKAGE
from tests.http_player import Player
from tests.server import wait_until

NAMES = ("Ann", "Bob", "Cy")
MISS_RATE = 0.1
VERSION = re.compile(r'data-version="(\d+)"')
# No clock runs out, so only moves advance the game.
SETTINGS = {"rounds": 1, "read_time": 0, "reveal_time": 0} | {
    f"{clock}_time": 3600 for clock in ("pick", "buzz", "answer", "wager", "final", "round")
}


class Move(NamedTuple):
    verb: str
    seat: int
    fields: dict
    version: int = 0  # of the page that offered it


@cache
def starter_answers():
    files = [Upload(path.name, path.read_bytes()) for path in (PACKAGE / "starter").glob("*.csv")]
    return {q.text: q.choices[q.answer] for file in files for q in read_bank([file]).questions}


class Trio:
    def __init__(self, *urls, seed=0, **options):
        """The seats are spread over the servers at `urls`."""
        self.players = [Player(urls[seat % len(urls)], **options) for seat in range(len(NAMES))]
        self.random = random.Random(seed)
        self.room = None
        self.acknowledged = []
        self.final_scores = None

    @property
    def code(self):
        return self.room[-4:]

    def gather(self):
        if self.room is None:
            opened = self.players[0].post("/jeopardy/new", name=NAMES[0], **SETTINGS)
            assert opened.phase == "lobby", opened.text
            self.room = opened.path
        for seat in (1, 2):
            if Move("join", seat, {"name": NAMES[seat]}) not in self.acknowledged:
                self.make(Move("join", seat, {"name": NAMES[seat]}))
        return self

    def play(self, until=lambda: False):
        self.gather()
        wait_until(lambda: self._go_round(until), seconds=180)
        return self

    def make(self, move):
        reply = self.players[move.seat].post_live(f"{self.room}/{move.verb}", **move.fields)
        assert reply.status in (204, 409), reply.text  # 409: the race closed first
        if reply.status == 204:
            self.acknowledged.append(move)

    def _go_round(self, until):
        """Until nobody has a move. True if it is time to stop."""
        seat = idle = 0
        while idle < len(NAMES) and not until():
            page = self.players[seat].get(self.room)
            assert page.status == 200, page.text
            if page.phase == "over":
                self.final_scores = page.scores
                return True
            if move := self._choose(seat, page):
                self.make(move)
            seat, idle = (seat + 1) % len(NAMES), 0 if move else idle + 1
        return until()

    def _choose(self, seat, page):
        offered = {verb: form for verb, form in page.forms.items() if form.buttons}
        if page.phase != "buzzing":
            offered.pop("buzz", None)
        for verb in ("resume", "start", "pick", "wager", "answer", "buzz"):
            if form := offered.get(verb):
                return Move(
                    verb, seat, form.hidden | self._decide(form, page), int(VERSION.search(page.html)[1])
                )
        return None

    def _decide(self, form, page):
        if form.verb == "wager":
            return {"wager": self.random.randint(5, 1000)}
        if form.verb not in ("pick", "answer"):
            return {}
        button = self.random.choice(form.buttons)
        if form.verb == "answer" and self.random.random() > MISS_RATE:
            text = page.text
            right = [answer for question, answer in starter_answers().items() if question in text]
            button = next((each for each in form.buttons if each["label"][1:].strip() in right), button)
        return {button["name"]: button["value"]}
