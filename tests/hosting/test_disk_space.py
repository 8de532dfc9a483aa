import shutil
from io import BytesIO
from types import SimpleNamespace

import pytest
from sqlalchemy import text

from app.rules.question import Question
from app.rules.refusal import Refused
from app.store.database import disk_space
from app.store.database.connection import db
from app.store.questions import banks
from tests.hosting.filled import contents

pytestmark = pytest.mark.usefixtures("store")

QUESTIONS = [Question(f"Is {n} {'very ' * (n % 60)}large?", ("Yes", "No"), 0, "Sizes") for n in range(2000)]


@pytest.fixture
def database_url():
    return ""


@pytest.fixture
def leave_free(monkeypatch):
    return lambda size: monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=size))


def test_a_large_write_must_leave_room_for_games(leave_free):
    leave_free(30_000_000)
    disk_space.require(10_000_000)
    with pytest.raises(Refused, match="this needs 36 MB, and 30 MB are free"):
        disk_space.require(20_000_000)


def test_an_import_that_would_fill_the_disk_writes_nothing(leave_free):
    before = contents()
    leave_free(1_000_000)
    with pytest.raises(Refused, match="disk is too full"):
        banks.add_bank("Sizes", QUESTIONS)
    assert contents() == before


def test_an_upload_that_would_fill_the_disk_gets_a_clear_page(leave_free, admin):
    leave_free(0)
    file = (BytesIO(b"Ann 100\n"), "summary.txt")
    page = admin.post("/admin/results/import", data={"file": file}, follow_redirects=True)
    assert "disk is too full" in page.text


def test_questions_take_no_more_room_than_was_asked_for(monkeypatch):
    def file_size():
        return db.session.scalar(
            text("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size")
        )

    asked, before = [], file_size()
    monkeypatch.setattr(disk_space, "require", asked.append)
    disk_space.require_for_questions(QUESTIONS)
    banks.add_bank("Sizes", QUESTIONS)
    assert asked[0] / 2 < file_size() - before < asked[0]
