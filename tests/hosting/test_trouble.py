"""A full disk, a locked database, expiry, and text that PostgreSQL would not take."""

import random

import pytest
from msgspec.structs import replace
from sqlalchemy import event, func, select, text

from app.live import blocking
from app.rules.jeopardy.rounds import finish
from app.store import clock
from app.store.database import connection as database
from app.store.database.connection import db, disconnect, writing
from app.store.models.games import GameRow, MemberRow, QuizRow, RoomRow, VoteRow
from app.store.play import expiry, quizzes, results, rooms
from app.store.questions import bank_evidence, catalog, feedback
from tests.hosting.filled import contents, fill, open_room


@pytest.mark.parametrize("database_url", [""], ids=["sqlite"])
def test_a_full_disk_gets_a_clear_page_and_leaves_the_data_whole(app, client):
    def allow_no_growth(connection, _record):
        connection.execute("PRAGMA max_page_count = 1")  # SQLite then fails as it does on a full disk

    with app.app_context():
        code = fill()
        db.session.execute(text("VACUUM"))
        before, engine = contents(), db.engine
        disconnect()
    event.listen(engine, "connect", allow_no_growth)
    page = client.post("/jeopardy/new", data={"name": "Di"})
    assert page.status_code == 503
    assert "disk is full" in page.text
    assert client.get(f"/jeopardy/{code}/screen").status_code == 200
    event.remove(engine, "connect", allow_no_growth)
    with app.app_context():
        disconnect()
        assert db.session.scalar(text("PRAGMA integrity_check")) == "ok"
        assert contents() == before
    assert client.post("/jeopardy/new", data={"name": "Di"}).status_code == 303


def test_a_locked_database_gets_a_clear_page_and_the_move_works_afterwards(app, client, monkeypatch):
    room = client.post("/jeopardy/new", data={"name": "Ann"}).location
    monkeypatch.setattr(database, "BUSY_SECONDS", 0.05)
    with app.app_context():
        disconnect()
        engine = db.engine
    with engine.connect() as other:
        other.exec_driver_sql("BEGIN")
        other.exec_driver_sql("UPDATE rooms SET version = version")
        page = client.post(f"{room}/start")
        assert page.status_code == 503
        assert "The database is busy" in page.text
        assert 'data-phase="lobby"' in client.get(room).text
    assert 'data-phase="board"' in client.post(f"{room}/start", follow_redirects=True).text


@pytest.mark.usefixtures("store")
def test_unfinished_games_expire_while_results_and_reviews_stay(client, monkeypatch):
    unfinished, finished = fill(), open_room()
    game_id = blocking.change(
        finished, lambda room, now: replace(room, game=finish(replace(room.game, played=(0,)), now))
    ).game_id
    quiz_id, last_move = quizzes.create("Di", (), None), clock.now()
    lifetime = expiry.KEPT_HOURS * 3_600_000

    monkeypatch.setattr(clock, "now", lambda: last_move + lifetime - 600_000)
    assert rooms.load(unfinished).code == unfinished
    assert quizzes.load(quiz_id)

    monkeypatch.setattr(clock, "now", lambda: last_move + lifetime + 1)
    assert client.get(f"/jeopardy/{unfinished}").status_code == 404
    assert quizzes.load(quiz_id) is None
    quizzes.create("A new game sweeps", (), None)
    left = {
        row: db.session.scalar(select(func.count()).select_from(row))
        for row in (RoomRow, MemberRow, VoteRow, GameRow, QuizRow)
    }
    assert left == {RoomRow: 0, MemberRow: 0, VoteRow: 0, GameRow: 2, QuizRow: 1}
    assert [result.name for result in results.of_game(game_id)] == ["Ann"]
    assert client.get(f"/review/{game_id}").status_code == 200


def test_a_nul_in_typed_text_is_never_a_server_error(admin):
    room = admin.post("/jeopardy/new", data={"name": "A\0nn"}).location
    odd = {"name": "Z\0oë", "code": "AB\0C", "pass": "\0", "category": "\0", "q": "\0", "credit": "\0"}
    for path in (f"{room}/give-seat", f"{room}/join", f"{room}/claim", "/jeopardy/join", "/quiz/new"):
        assert admin.post(path, data=odd).status_code in (303, 404)
    for path in ("/admin/results", "/admin/banks/1"):
        assert admin.get(path, query_string=odd).status_code == 200


@pytest.mark.usefixtures("store")
def test_a_complaint_about_a_very_long_choice_is_stored():
    (question,) = catalog.fetch([1])
    incompressible = "".join(map(chr, random.Random(0).choices(range(0x20000, 0x2A000), k=2000)))
    with writing():
        feedback.flag(question, incompressible)
    assert bank_evidence.count_flagged() == 1
