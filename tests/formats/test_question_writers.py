import csv

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from app.formats.questions.usable import clean
from app.formats.questions.writers import blank_template, write_csv, write_opentdb, write_pair
from app.rules.question import DIFFICULTIES, Question
from tests.formats.question_samples import answers, facts, read

AWKWARD = [
    "=1+1",
    "-5",
    "'=x",
    "'+'",
    "@a",
    "007",
    "3/4",
    "&amp;",
    "<b>",
    '"',
    "a;b",
    "1+1",
    "%20",
    "{=a}",
    "é",
]
AWKWARD += ["A", "B", "1", "2", "a) w", "b) x", "c) y", "d) z", "Question", "Answer letter", "Жук", "\\"]
TEXT = st.sampled_from(AWKWARD) | st.text(st.characters(codec="ascii"), max_size=12).map(clean).filter(bool)
ANSWER = TEXT | st.sampled_from(["|", "a||b", "|x|", "ls | wc", "P(A|B)", ":(", ":)", "\\|", "x\\"])
QUESTIONS = st.lists(
    st.builds(
        Question,
        TEXT,
        st.lists(TEXT, min_size=2, max_size=6, unique=True).map(tuple),
        st.integers(0, 1),
        TEXT | st.just(""),
        st.sampled_from([*DIFFICULTIES, None]),
        TEXT | st.just(""),
    ),
    min_size=1,
    max_size=4,
)


@settings(max_examples=60)
@given(QUESTIONS)
def test_csv_reads_back_whole(questions):
    assert read(*write_csv(questions).files.values()).questions == questions


@settings(max_examples=100)
@given(QUESTIONS, st.lists(st.lists(ANSWER, min_size=1, max_size=8, unique=True), min_size=1, max_size=4))
def test_csv_reads_back_open_questions_with_nothing_to_confirm(questions, accepted):
    opened = [
        replace(q, choices=tuple(a), answer=0, kind="open") for q, a in zip(questions, accepted, strict=False)
    ]
    mixed = opened + questions[len(opened) :]
    reading = read(*write_csv(mixed).files.values())
    assert (reading.questions, reading.guesses) == (mixed, [])


@pytest.mark.parametrize("write", [write_pair, write_opentdb])
def test_other_formats_say_that_they_leave_open_questions_out(write):
    kept = Question("Which?", ("w", "x", "y", "z"), 2)
    export = write([Question("Who?", ("a", "b", "c", "d"), 0, kind="open"), kept])
    assert answers(read(*export.files.values())) == ["y"]
    assert export.left_out[0] == "1 open question, which only the CSV can hold"


@settings(max_examples=60)
@given(QUESTIONS)
def test_json_reads_back_with_all_that_it_can_hold(questions):
    back = read(*write_opentdb(questions, 'By "us"').files.values())
    assert facts(back) == [(q.text, set(q.choices), q.choices[q.answer]) for q in questions]
    assert [(q.category, q.difficulty) for q in back.questions] == [
        (q.category, q.difficulty) for q in questions
    ]
    assert back.credit == 'By "us"'


def test_the_pair_reads_back_and_says_what_it_left_out():
    labelled = Question("Which?", ("a) w", "b) x", "c) y", "d) z"), 2, "Letters")
    export = write_pair([labelled, Question("So?", ("True", "False"), 0)])
    assert read(*export.files.values()).questions == [Question("Which?", labelled.choices, 2)]
    assert export.left_out == ["1 question without exactly four choices", "the category of 1 question"]


def test_no_exported_cell_can_run_as_a_formula():
    data = write_csv([Question("=1+1", ("-5", "+1", "@x", "007"), 0)]).files["questions.csv"]
    row = list(csv.reader(data.decode("utf-8-sig").splitlines()))[1]
    assert row[:5] == ["'=1+1", "'-5", "'+1", "'@x", "'007"]


def test_the_blank_template_can_be_filled_in():
    reading = read(blank_template() + b"Pets,easy,What purrs?,Cat,Dog,Eel,Hen,It does.\n")
    assert (answers(reading), reading.questions[0].explanation) == (["Cat"], "It does.")
