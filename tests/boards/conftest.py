import pytest

from tests.boards.author import Author
from tests.boards.samples import GEOGRAPHY
from tests.conftest import ADMIN_PASSWORD


@pytest.fixture
def ana(app):
    """She has uploaded the geography board, and its editor is open."""
    return Author(app).make(GEOGRAPHY)


@pytest.fixture
def boss(app):
    person = Author(app)
    person.sign_in(ADMIN_PASSWORD)
    return person
