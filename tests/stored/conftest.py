import json
import time
from pathlib import Path

import pytest

from app.store import clock
from app.store.database import backup
from tests.web.person import Person

HERE = Path(__file__).parent
SIGNED_BY = 1_798_300_000  # a Unix time soon after the cookies were made, since cookies lapse


@pytest.fixture
def then(request):
    """The codes, links and cookies that go with the module's backup."""
    return json.loads((HERE / f"{request.module.RELEASE}.json").read_text())


@pytest.fixture
def returning(app, then, request, tmp_path, monkeypatch):
    """Gives the person who holds a cookie, an hour after the backup."""
    with app.app_context():
        backup.restore(HERE / f"{request.module.RELEASE}.backup", tmp_path / "before.backup")
    app.secret_key = "only for tests"
    monkeypatch.setattr(clock, "now", lambda: then["saved_at"] + 3_600_000)
    monkeypatch.setattr(time, "time", lambda: SIGNED_BY)

    def returning(cookie):
        person = Person(app, "")
        person.client.set_cookie("buzzboard", cookie)
        return person

    return returning
