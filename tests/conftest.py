import os
import shutil
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from app import create_app
from app.store.db import db
from app.store.startup import open_store
from app.web.limits import limiter

ADMIN_PASSWORD = "open sesame"

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")


def close_database(app):
    with app.app_context():
        db.engine.dispose()


@pytest.fixture(scope="session")
def new_home(tmp_path_factory):
    """A data folder as the first start leaves it. Each test gets a copy."""
    home = tmp_path_factory.mktemp("new-home")
    close_database(open_store({"HOME": home, "DATABASE_URL": ""}))
    return home


@pytest.fixture
def app(new_home, tmp_path):
    """The application on a fresh database that holds the starter bank."""
    home = shutil.copytree(new_home, tmp_path / "home")
    app = create_app({"HOME": home, "DATABASE_URL": "", "ADMIN_PASSWORD": ADMIN_PASSWORD, "TESTING": True})
    limiter.reset()
    yield app
    close_database(app)


@pytest.fixture
def store(app):
    """For tests that call the store directly."""
    with app.app_context():
        yield


@pytest.fixture
def client(app):
    """A plain test client that need not send CSRF tokens."""
    app.config["WTF_CSRF_ENABLED"] = False
    return app.test_client()


@pytest.fixture
def admin(client):
    client.post("/admin/sign-in", data={"password": ADMIN_PASSWORD})
    return client


@pytest.fixture(scope="session")
def corpus():
    if not os.environ.get("BUZZBOARD_CORPUS"):
        pytest.skip("BUZZBOARD_CORPUS does not name a folder of real files")
    return Path(os.environ["BUZZBOARD_CORPUS"]).resolve()
