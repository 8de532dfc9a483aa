"""Kills a server at random moments in concurrent games, and checks what it had acknowledged."""

import random
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from http.client import HTTPException
from typing import NamedTuple

from sqlalchemy import func, select

from app.rules.question import LETTERS
from app.store.database.connection import db, disconnect
from app.store.models.results import Result, Tally
from app.store.play import games, results, rooms
from app.web.base import open_store
from tests.hosting.trio import NAMES, Trio
from tests.http_player import Player
from tests.server import Server, wait_until

MOST_MOVES_PER_LIFE = 30  # counted in moves, so that a slow machine is killed in mid-play too
JITTER_SECONDS = 0.02


class Outcome(NamedTuple):
    moves: int
    games: int
    quizzes: int


class Quizzer:
    """Plays one quiz after another, each under a name of its own."""

    def __init__(self, url):
        self.player = Player(url)
        self.started, self.acknowledged, self.finished = 0, set(), {}

    def play(self):
        page = self.player.get("/quiz")
        while not page.phase:  # the first post's reply never came
            self.started += 1
            page = self.player.post("/quiz/new", name=f"Quizzer {self.started}")
        while page.phase != "over":
            form = page.forms.get("skip") or page.forms["answer"]
            assert form.hidden["turn"] not in self.acknowledged, "An acknowledged quiz move was lost"
            reply = self.player.request("POST", form.action, form.hidden | {"choice": "A"})
            assert reply.status == 303, reply.text
            self.acknowledged.add(form.hidden["turn"])
            page = self.player.get("/quiz")
        self.finished |= page.scores
        self.player = Player(self.player.url)


def holds(room, move):
    """Whether a room's state shows the last move that was acknowledged in it."""
    game = room.game
    if move.verb == "join":
        return move.seat in game.seated
    if move.verb == "start":
        return game.phase != "lobby"
    if move.verb == "resume":  # a later restart may have paused it again, which takes a version of its own
        return not game.pause or room.version >= move.version + 2
    turns_since = game.turn - int(move.fields["turn"])
    if move.verb == "buzz":  # time alone can close a race, so a later turn proves nothing at first
        return move.seat in game.race.presses if turns_since in (0, 1) else turns_since > 1
    waiting = game.final.wagers if move.verb == "wager" else game.final.choices
    return turns_since > 0 or (turns_since == 0 and move.verb != "pick" and move.seat in waiting)


def check_game(trio):
    room = rooms.load(trio.code)
    assert room.version >= len(trio.acknowledged), f"Room {trio.code} lost a move"
    for last in trio.acknowledged[-1:]:
        assert holds(room, last), f"Room {trio.code} lost a move: {last}, in {games.encode(room.game)}"
    if trio.final_scores is None:
        return
    answers = Counter((m.seat, m.fields["choice"]) for m in trio.acknowledged if m.verb == "answer")
    assert answers <= Counter((entry.seat, LETTERS[entry.choice]) for entry in room.game.entries)
    recorded = [(result.name, result.score) for result in results.of_game(room.game_id)]
    assert recorded == [(name, trio.final_scores[name]) for name in NAMES]


def check_results(trios, quizzer):
    quizzes = db.session.execute(select(Result.name, Result.score).filter_by(board="quiz")).all()
    assert sorted(map(tuple, quizzes)) == sorted(quizzer.finished.items())
    assert db.session.scalar(select(func.count(Result.id))) == len(NAMES) * len(trios) + len(quizzes)
    tallied = db.session.scalar(select(func.sum(Tally.games)).filter_by(period=results.ALL_TIME))
    assert tallied == db.session.scalar(select(func.count(Result.id)).filter_by(ranked=True))


def crash_repeatedly(home, *, kills, tables, database_url="", seed=0):
    """Raises AssertionError at the first loss. After the last kill, every game is played to its end."""
    dice = random.Random(seed)
    store = open_store({"HOME": home, "DATABASE_URL": database_url})
    server = Server(home, env={"BUZZBOARD_DATABASE_URL": database_url})
    played = [[Trio(server.url, seed=dice.random())] for _ in range(tables)]
    quizzer = Quizzer(server.url)

    def play_jeopardy(table):
        if table[-1].final_scores:
            table.append(Trio(server.url, seed=dice.random()))
        table[-1].play()

    def until_killed(play, *arguments):
        with suppress(ConnectionError, HTTPException):
            while True:
                play(*arguments)

    def moves():
        return len(quizzer.acknowledged) + sum(len(trio.acknowledged) for table in played for trio in table)

    def wait_for_a_random_moment(playing):
        enough = moves() + dice.randint(1, MOST_MOVES_PER_LIFE)
        wait_until(lambda: moves() >= enough or any(each.done() for each in playing))
        time.sleep(dice.uniform(0, JITTER_SECONDS))

    def check_games():
        trios = [trio for table in played for trio in table if trio.room]
        with store.app_context():
            for trio in trios:
                check_game(trio)
            disconnect()  # so that it is the server that recovers the database
        return trios

    with ThreadPoolExecutor(tables + 1) as pool, server:
        for _ in range(kills):
            playing = [pool.submit(until_killed, play_jeopardy, table) for table in played]
            playing.append(pool.submit(until_killed, quizzer.play))
            wait_for_a_random_moment(playing)
            server.kill()
            for each in playing:
                each.result()
            server.start()
            check_games()
        for each in [pool.submit(quizzer.play), *(pool.submit(table[-1].play) for table in played)]:
            each.result()
        trios = check_games()
    with store.app_context():
        check_results(trios, quizzer)
        disconnect()
    return Outcome(moves(), len(trios), len(quizzer.finished))
