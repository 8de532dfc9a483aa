import pytest

from tests.jeopardy.table import Table


@pytest.fixture
def table():
    """Ana, Bo and Cy, at the first board."""
    return Table()
