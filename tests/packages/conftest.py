import pytest

from app.store.imports import reader
from tests.boards.author import Author
from tests.conftest import ADMIN_PASSWORD


@pytest.fixture(autouse=True)
def no_child_processes(monkeypatch, request):
    """Each takes half a second to start."""
    if "child" not in request.node.name:
        monkeypatch.setattr(reader, "_ask_reader", lambda asked, _: reader._outcome(*asked))


@pytest.fixture
def ana(app):
    return Author(app)


@pytest.fixture
def boss(app):
    (person := Author(app)).sign_in(ADMIN_PASSWORD)
    return person
