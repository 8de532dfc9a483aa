import pytest
from msgspec.structs import replace

from app.store.database.connection import writing
from app.store.play import rooms
from tests.hosting.crashes import check_game, crash_repeatedly
from tests.hosting.trio import Trio
from tests.server import Server


def test_a_killed_server_keeps_every_acknowledged_move_and_records_each_game_once(home, database_url):
    outcome = crash_repeatedly(home, kills=4, tables=2, database_url=database_url)
    assert outcome.games >= 2
    assert outcome.quizzes >= 1


@pytest.mark.usefixtures("store")
def test_the_crash_check_notices_a_lost_move_of_any_kind(app):
    settings = {f"BUZZBOARD_{name}": app.config[name] for name in ("HOME", "DATABASE_URL")}
    with Server(app.config["HOME"], env=settings) as server:
        trio = Trio(server.url).gather()
        unchecked = {"start", "pick", "buzz", "answer", "wager"}
        while unchecked:
            before, made = rooms.load(trio.code), len(trio.acknowledged)
            trio.play(until=lambda made=made: len(trio.acknowledged) > made)
            check_game(trio)
            if (verb := trio.acknowledged[-1].verb) in unchecked:
                unchecked.remove(verb)
                lost = put_back(before)
                with pytest.raises(AssertionError, match="lost a move"):
                    check_game(trio)
                put_back(lost)


def put_back(room):
    with writing():
        current = rooms.load(room.code)
        rooms.save(current, replace(current, game=room.game))
    return current
