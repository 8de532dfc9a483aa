"""A file that is not understood is put right in a preview, without being edited."""

import json
from html import unescape
from io import BytesIO

import pytest
from bs4 import BeautifulSoup
from openpyxl import Workbook

from tests.formats.record_samples import CLUES, each_clue
from tests.packages.sending import address, file, in_editor, send

PLACED = ["category", "value", "question", "answer"]
CARDS = "".join(f"{answer}\n{clue}\n" for *_, clue, answer in CLUES)
CODED = json.dumps({"x": [{"k": c, "y": [{"n": f"{v}p", "u": q[-5:], "w": a}]} for c, v, q, a in CLUES]})


def held(page):
    """What a browser would post from the preview's form."""
    form = BeautifulSoup(page.html, "html.parser").find("form", id="preview")
    fields = {each["name"]: each.get("value", "") for each in form.select("input:not([type=checkbox])")}
    for select in form.select("select"):
        fields[select["name"]] = (select.find(selected=True) or select.option)["value"]
    return fields


def update(person, roles=(), sheet=0, **fields):
    marks = {f"role-{sheet}-{at}": role for at, role in enumerate(roles)}
    asked = {"do": "preview", "action": "preview"}
    return person.post(address(person.page), **held(person.page) | asked | marks | fields)


def made(person):
    update(person, do="make")
    board = in_editor(person)
    return [(board.category(spot).name, clue.value, clue.text, clue.answer) for spot, clue in board.written()]


@pytest.mark.parametrize("top", ["", "Our night\n\n", "Haugur;Stig;Lausn;Gáta\n"])
def test_a_boards_columns_are_marked_and_seen_before_it_is_made(ana, top):
    send(ana, top + each_clue("{c};{v};{a};{q}\n"), preview="always")
    page = update(ana, ["category", "value", "answer", "question"], do="make")
    assert "now read differently" in page.text
    assert "columns were read as" not in page.text
    assert made(ana) == CLUES


def test_marks_last_until_they_are_undone_or_the_separator_changes(ana):
    send(ana, "Category,Value,Clue,Answer\n" + each_clue("{c},{v},{q},{a}\n"), preview="always")
    update(ana, ["ignore"])
    assert held(update(ana, **{"key-0": "apart"}))["role-0-0"] == "ignore"
    assert held(update(ana, reset="0"))["role-0-0"] == "category"
    update(ana, ["ignore"])
    assert held(update(ana, separator=","))["role-0-0"] == "category"


def test_a_column_that_was_taken_for_the_categories_is_shown_so_and_can_be_left_out(ana):
    page = send(ana, "Haugur,Clue,Answer\n" + each_clue("{c},{q},{a}\n"))
    assert held(page)["role-0-0"] == "category"
    update(ana, ["ignore"])
    assert {name for name, *_ in made(ana)} == {""}


def test_marking_the_columns_of_a_grid_makes_it_a_list(ana):
    page = send(ana, "Rivers,Peaks\nIn Egypt | Nile,In Nepal | Everest\nIn Italy | Po,In Sicily | Etna\n")
    assert "read as a grid" in page.text
    update(ana, ["question", "answer"], **{"header-0": "1"})
    assert [clue for _, _, clue, _ in made(ana)] == ["In Egypt | Nile", "In Italy | Po"]


def test_a_sheet_that_was_left_out_is_read_once_it_is_marked(ana):
    book = Workbook()
    book.active.append(["Read me first"])
    clues = book.create_sheet("Clues")
    for row in CLUES:
        clues.append(row)
    book.save(out := BytesIO())
    send(ana, out.getvalue(), "night.xlsx")
    update(ana, PLACED, sheet=1)
    update(ana, ["ignore"])
    assert made(ana) == CLUES


def test_lines_become_cells(ana):
    page = send(ana, CARDS, "cards.txt")
    assert (page.status, "no questions were recognised" in page.text) == (422, True)
    assert "Nile\nIt flows through Cairo\n" in page.html
    update(ana, separator="2-lines")
    update(ana, ["answer", "question"])
    assert [read[2:] for read in made(ana)] == [clue[2:] for clue in CLUES]


def test_json_in_which_nothing_is_recognised_shows_every_field(ana):
    page = send(ana, CODED, "coded.json")
    assert (page.status, "Header row" in page.text) == (422, False)
    update(ana, ["category", "ignore", "question", "answer"])
    assert [(name, answer) for name, _, _, answer in made(ana)] == [(c, a) for c, _, _, a in CLUES]


def test_a_script_is_still_refused_at_once(ana):
    page = send(ana, CODED, "coded.json", preview=[])
    assert (page.status, page.path) == (422, "/boards/new")


@pytest.mark.parametrize("layout", ["0", "x:::", "0:x::", "0::sideways:", "0:::question,nonsense"])
def test_marks_that_the_preview_never_offers_are_refused(ana, layout):
    path = send(ana, each_clue("{c};{v};{q};{a}\n"), preview="always").path
    assert ana.open(f"{path}?layout={layout}").status == 400


def test_the_admin_marks_a_refused_file_and_takes_the_marks_along_to_boards(boss):
    page = boss.post("/admin/upload", files=file(CARDS, "cards.txt"))
    assert page.status == 422
    boss.open(page.link(r"/admin/upload/\w+"))
    update(boss, separator="2-lines")
    page = update(boss, ["answer", "question"])
    assert "Import 4 questions" in page.text
    boss.open(unescape(page.link(r'/boards/uploads/[^"]+')))
    assert [read[2:] for read in made(boss)] == [clue[2:] for clue in CLUES]


@pytest.mark.parametrize("text", ['[{"question": ', "%PDF-1.7", "[]"])
def test_marking_is_not_offered_where_it_cannot_help(boss, text):
    assert "mark its questions" not in boss.post("/admin/upload", files=file(text, "a.json")).text
