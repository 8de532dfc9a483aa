from types import SimpleNamespace

import pytest

from app.store import clock as real_clock
from tests.conftest import ADMIN_PASSWORD
from tests.web.party import Party
from tests.web.person import Person


@pytest.fixture
def clock(monkeypatch):
    """Stands still until the test sets `now`."""
    fake = SimpleNamespace(now=real_clock.now())
    monkeypatch.setattr(real_clock, "now", lambda: fake.now)
    monkeypatch.setattr(
        "app.web.jeopardy.play.sleep", lambda seconds: setattr(fake, "now", fake.now + round(seconds * 1000))
    )
    return fake


@pytest.fixture
def lobby(app, clock):
    """A host without a seat, and Ana, Bo and Cy."""
    return Party(app, clock)


@pytest.fixture
def party(lobby):
    return lobby.start()


@pytest.fixture
def boss(app):
    """The admin, signed in."""
    person = Person(app, "Admin")
    person.sign_in(ADMIN_PASSWORD)
    return person
