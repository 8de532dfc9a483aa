"""What holds for every format."""

import subprocess
import sys
from contextlib import suppress
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.formats.questions import reading as reading_module
from app.formats.questions.limits import MAX_FILE_BYTES
from app.formats.questions.outlook import outlook
from app.formats.questions.tables import workbook as workbook_module
from app.formats.text import FormatError
from app.rules.question import Question
from tests.formats.question_samples import (
    PAIR_ANSWERS,
    PAIR_QUESTIONS,
    ROWS,
    TEXTS,
    TRUTH,
    facts,
    read,
    workbook,
)

WAYS_TO_SAVE = {
    "clean": lambda text: text.encode(),
    "notepad": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "utf-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "windows-1252": lambda text: text.encode("cp1252"),
    "old mac": lambda text: text.replace("\n", "\r").encode(),
    "fenced": lambda text: f"```text\n{text}\n```\n".encode(),
    "untidy": lambda text: ("\n\n" + text.replace("\n", "  \n").rstrip()).encode(),
}
WORKBOOK = workbook(Sheet1=ROWS)


@pytest.mark.parametrize("save", WAYS_TO_SAVE.values(), ids=WAYS_TO_SAVE)
def test_each_format_is_known_by_its_content_however_it_was_saved(save):
    files = {name: [text] for name, text in TEXTS.items()} | {"pair": [PAIR_QUESTIONS, PAIR_ANSWERS]}
    for name, texts in files.items():
        reading = read(*map(save, texts))
        assert (reading.format, facts(reading), reading.skipped) == (name, TRUTH, [])


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("aiken", "Order?\nA) 1,2,3,4\nB) 2,1,3,4\nC) 4,3,2,1\nANSWER: A"),
        ("aiken", "One?\nA) x\nB) y\nANSWER: A\nAll?\nA) x\nB) y\nC) z\nANSWER: A, B, C"),
        ("gift", "Order?{\n=1,2,3,4\n~2,1,3,4\n~4,3,2,1\n}"),
        ("table", "What is a dict?,{},[],(),A\n" + "What is a list?,x,y,z,B\n" * 3),
    ],
)
def test_commas_and_braces_in_choices_do_not_disguise_a_format(name, text):
    reading = read(text)
    assert (reading.format, reading.questions[0].answer) == (name, 0)


def test_repeats_are_listed_but_distinct_once():
    reading = read(TEXTS["aiken"] + TEXTS["aiken"].upper())
    assert (len(reading.questions), len(reading.distinct)) == (6, 3)


def test_text_is_tidied_but_markup_stays_text():
    question = read(
        "Which  tag\xa0scrolls, mar\xadquee\0 style?\nA) <marquee>\nB) &amp;\nANSWER: A"
    ).questions[0]
    assert (question.text, question.choices) == ("Which tag scrolls, marquee style?", ("<marquee>", "&amp;"))


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (b"%PDF-1.7", "a PDF"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", "Save it as .xlsx"),
        (WORKBOOK[:900], "workbook is damaged"),
        (PAIR_QUESTIONS, "Add its answers file"),
        (PAIR_ANSWERS, "Add its questions file"),
        ("Dear diary\nIt rained", "no questions were recognised"),
        (b"x" * (MAX_FILE_BYTES + 1), "limit of 20 MB"),
        (f"\n{'x' * 2001}\nA) a\nB) b\nANSWER: A", "line 2: a text of 2,001 characters is over the limit"),
    ],
    ids=range(9),
)
def test_a_refusal_names_the_file_and_the_cause(content, cause):
    with pytest.raises(FormatError, match=rf"^file1\.txt.*{cause}"):
        read(content)


def test_a_file_past_the_question_limit_is_refused(monkeypatch):
    monkeypatch.setattr(reading_module, "MAX_QUESTIONS", 2)
    with pytest.raises(FormatError, match="at most 2 questions"):
        read(TEXTS["gift"])


def test_a_workbook_that_unpacks_past_the_limit_is_refused(monkeypatch):
    monkeypatch.setattr(workbook_module, "MAX_UNPACKED_BYTES", len(WORKBOOK))
    with pytest.raises(FormatError, match="unpacked, it is over the limit"):
        read(WORKBOOK)


def test_the_readers_load_without_openpyxl():
    check = "import sys, app.formats.questions; sys.exit('openpyxl' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check], check=False).returncode == 0


def test_the_outlook_says_what_a_bank_can_play_and_lacks():
    science = [Question(f"Q{n}", ("a", "b", "c"), int(n >= 28), "Science", "easy") for n in range(40)]
    assert outlook([*science, Question("Yes?", ("True", "False"), 0)]) == [
        "Enough for one board and the Final, and for the quiz show. Two boards need 21 more.",
        "1 with only two choices will be kept but not played.",
        "1 category can fill a column.",
        "Science has no medium question.",
        "Science has no hard question.",
        "70% of the answers are A, which players may notice.",
    ]


SYNTAX = [
    *'{}[]"\\,;\t\n\r=~#%:^0\0',
    "::",
    "null",
    "\\ud800",
    "&#0;",
    "ANSWER:",
    "#Q ",
    "$CATEGORY:",
    "<",
    "é",
]
SPLICES = st.lists(
    st.tuples(
        st.integers(0, 999),
        st.integers(0, 40),
        st.sampled_from(SYNTAX).map(str.encode) | st.binary(max_size=3),
    ),
    min_size=1,
    max_size=6,
)


def damaged(data, splices):
    for per_mille, cut, insert in splices:
        at = len(data) * per_mille // 1000
        data = data[:at] + insert + data[at + cut :]
    return data


def assert_usable_or_refused(*contents):
    with suppress(FormatError):
        for question in read(*contents).questions:
            assert question.is_open or 2 <= len(question.choices) <= 6
            assert question.choices.count(question.choices[question.answer]) == 1
            assert b"\0" not in "".join([question.text, *question.choices]).encode()


@given(SPLICES)
def test_damaged_text_raises_only_our_error(splices):
    for text in [*TEXTS.values(), TEXTS["table"].partition("\n")[2]]:
        assert_usable_or_refused(damaged(text.encode(), splices))
    assert_usable_or_refused(damaged(PAIR_QUESTIONS.encode(), splices), PAIR_ANSWERS)
    assert_usable_or_refused(PAIR_QUESTIONS, damaged(PAIR_ANSWERS.encode(), splices))


@settings(max_examples=40)
@given(SPLICES, st.sampled_from(["xl/worksheets/sheet1.xml", "xl/styles.xml", "xl/workbook.xml"]))
def test_a_damaged_workbook_raises_only_our_error(splices, part):
    with ZipFile(BytesIO(WORKBOOK)) as source, ZipFile(copy := BytesIO(), "w", ZIP_DEFLATED) as target:
        for name in source.namelist():
            target.writestr(name, damaged(source.read(name), splices) if name == part else source.read(name))
    assert_usable_or_refused(copy.getvalue())
    assert_usable_or_refused(damaged(WORKBOOK, splices))
