import pytest

from app.formats.questions import Upload, read_bank
from app.formats.questions.tables.sheet import Layout
from app.formats.text import FormatError
from app.store import reader

TABLE = Upload("pets.csv", b"Question,A,B,C,Answer\nWhich barks?,Cat,Dog,Eel,B\nWhich purrs?,Cat,Dog,Eel,Z\n")


@pytest.fixture(autouse=True)
def every_file_is_large(monkeypatch):
    monkeypatch.setattr(reader, "SMALL_BYTES", 0)


def test_another_process_gives_the_same_reading():
    reading = reader.read_aside([TABLE], {0: Layout()})
    assert reading == read_bank([TABLE])
    assert (len(reading.questions), len(reading.skipped)) == (1, 1)


def test_another_process_gives_the_same_refusal():
    with pytest.raises(FormatError, match=r"^notes\.pdf: this is a PDF"):
        reader.read_aside([Upload("notes.pdf", b"%PDF-1.7")])
