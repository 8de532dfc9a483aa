"""A backup written by release 1.0, with games under way, and the cookies of the people playing them."""

import json
import time
from pathlib import Path

import pytest

from app.store import clock
from app.store.database import backup
from tests.web.person import Person

HERE = Path(__file__).parent
THEN = json.loads((HERE / "1.0.json").read_text())
SIGNED_BY = 1_798_300_000  # a Unix time soon after the cookies were made, since cookies lapse


@pytest.fixture
def returning(app, tmp_path, monkeypatch):
    """Gives the person who holds a cookie, an hour after the backup."""
    with app.app_context():
        backup.restore(HERE / "1.0.backup", tmp_path / "before.backup")
    app.secret_key = "only for tests"
    monkeypatch.setattr(clock, "now", lambda: THEN["saved_at"] + 3_600_000)
    monkeypatch.setattr(time, "time", lambda: SIGNED_BY)

    def returning(cookie):
        person = Person(app, "")
        person.client.set_cookie("buzzboard", cookie)
        return person

    return returning


def test_a_clue_in_play_is_finished_by_the_same_player_and_audience(returning):
    room = THEN["answering"]
    ana = returning(room["player"])
    assert ana.open(f"/jeopardy/{room['code']}").phase == "paused"
    ana.submit("resume")
    assert ana.submit("answer", choice="A").scores == {"Ana": 200, "Bo": 0, "Sprocket": 0}
    assert 'data-side-score="200"' in returning(room["audience"]).open(ana.page.path).html


def test_a_final_keeps_the_wager_that_was_in(returning):
    room = THEN["in_the_final"]
    host = returning(room["host"])
    host.open(f"/jeopardy/{room['code']}")
    page = host.submit("resume")
    assert (page.phase, page.scores) == ("final-wager", {"Ana": 0, "Bo": 0, "Cy": 200})
    assert "Waiting for Bo and Cy" in page.text


def test_a_quiz_goes_on_from_its_second_try(returning):
    joe = returning(THEN["second_try"])
    assert joe.open("/quiz").enabled["choice"] == ["A", "C", "D"]
    assert joe.submit("answer", choice="A").scores == {"Joe": 60}


def test_results_and_a_corrected_review_remain(returning):
    reader = returning("")
    assert reader.open(f"/review/{THEN['review']}").scores == {"Ana": 200, "Bo": 0, "Cy": 0}
    assert "1st Ana won" in reader.open("/leaderboard").text
    assert reader.open("/summary.txt").html == "Old Timer 555610\n"
