import os
from contextlib import ExitStack, contextmanager
from pathlib import Path
from shutil import copytree

import pytest
from playwright.sync_api import sync_playwright

from app.store.database.connection import db
from app.store.questions.banks import add_bank
from app.web.base import connected_app
from tests.browser.chromium import CHROMIUM, LAUNCH
from tests.browser.extremes import LONG_BANKS
from tests.browser.party import Party
from tests.needs import need
from tests.server import Server


@pytest.fixture(scope="package")
def browser():
    need(CHROMIUM, "The browser tests need Chromium on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(**LAUNCH)


@pytest.fixture(scope="package")
def venue(browser, new_home, tmp_path_factory):
    """Starts a server with the given settings and banks. Gives it, and a way into its database."""

    @contextmanager
    def start(banks=(), **settings):
        home = copytree(new_home, tmp_path_factory.mktemp("party") / "home")
        store = connected_app({"HOME": home, "DATABASE_URL": ""})
        with store.app_context():
            for name in banks:
                add_bank(name, LONG_BANKS[name])
        env = {f"BUZZBOARD_{name}": value for name, value in settings.items()}
        with Server(home, env=env) as server:
            yield server, store
        with store.app_context():
            db.engine.dispose()

    return start


@pytest.fixture(scope="package")
def usual_venue(venue):
    with venue(ADMIN_PASSWORD="backstage") as started:
        yield started


@pytest.fixture(scope="package")
def patient_venue(venue):
    """A race waits a minute for a press that is on its way, so a slow machine cannot change the winner."""
    with venue(BUZZ_ALLOWANCE_MS=60_000) as started:
        yield started


@pytest.fixture(scope="package")
def wordy_venue(venue):
    with venue(LONG_BANKS) as started:
        yield started


@contextmanager
def faultless_party(browser, server, store):
    party = Party(browser, server, store)
    yield party
    assert party.leave() == []
    assert "Traceback" not in server.log


@pytest.fixture
def party(browser, usual_venue):
    with faultless_party(browser, *usual_venue) as party:
        yield party


@pytest.fixture
def patient_party(browser, patient_venue):
    with faultless_party(browser, *patient_venue) as party:
        yield party


@pytest.fixture
def wordy_party(browser, wordy_venue):
    with faultless_party(browser, *wordy_venue) as party:
        yield party


@pytest.fixture
def private_party(browser, venue):
    """For a test that needs a server to itself. Call it with that server's settings."""
    with ExitStack() as stack:

        def start(**settings):
            return stack.enter_context(faultless_party(browser, *stack.enter_context(venue(**settings))))

        yield start


@pytest.fixture(scope="package")
def axe():
    path = need(os.environ.get("BUZZBOARD_AXE"), "BUZZBOARD_AXE does not name axe-core's axe.min.js")
    return Path(path).read_text()
