"""Files that could be read in two ways are read the likelier way, and the admin is told."""

from io import BytesIO

import pytest
from openpyxl import Workbook

from app.formats.questions import Upload, read_bank
from app.formats.text import FormatError

TEMPLATE = "Question,Correct Answer,Incorrect Answer 1,Incorrect Answer 2,Explanation\n"


def read(*texts):
    return read_bank([Upload(f"file{n}", text.encode()) for n, text in enumerate(texts)])


def answers(reading):
    return [question.choices[question.answer] for question in reading.questions]


@pytest.mark.parametrize(
    ("files", "doubt"),
    [
        (
            [TEMPLATE + "Red planet?,Mars,Io,Eris,\nIn 1969, who?,Neil,Buzz,Mike,\nRings?,Saturn,Io,Eris,"],
            "line 3",
        ),
        (["Question,A,B,C,Correct\nUp?,x,y,z,2\nDown?,x,y,z,1\nUndecided?,x,y,z,0"], "single 0"),
        (["Question,Correct,A,B,C\n1+1?,2,3,4,5\n6/2?,3,2,4,12"], "could also be the right answer itself"),
        (["One?\na) p\nb) q\nc) r\nTwo?\na) s\nb) t\nc) u\nd) v\ne) w", "AB"], "line 1: only three"),
        (["What is printed?\nprint(4)\nA. 3\nB. 4\nANSWER: B"], "line 2: a question takes one line"),
        (["Which is Microsoft's? {=C# ~Java ~Go}"], "as in C#"),
        (["Capital? {\n=Paris\nLyon\n~Nice\n}"], "lacks its ~"),
        (["Which is true? {\n~2+2 = 4\n~1+1\n~3+3\n}"], "taken to mark the right answer"),
    ],
)
def test_a_likely_slip_is_pointed_out(files, doubt):
    assert doubt in read(*files).doubts[0]


@pytest.mark.parametrize(
    "text",
    [
        TEMPLATE + 'Red planet?,Mars,Io,Eris,\n"In 1969, who?",Neil,Buzz,Mike,',
        "A title\n\nRed planet?\nA. Io\nB. Mars\nANSWER: B",
        "Which? {=C\\# ~Java ~Go}\n\nCapital? {\n=Paris#\n~Lyon#\n}",
    ],
)
def test_a_clean_file_raises_no_doubt(text):
    assert read(text).doubts == []


def test_rows_with_a_cell_too_many_are_skipped_even_when_they_are_half_the_file():
    reading = read("Question,Correct,Wrong 1,Wrong 2\nRed planet?,Mars,Io,Eris\nMetres in a km?,1,000,10,100")
    assert (answers(reading), [entry.line for entry in reading.skipped]) == (["Mars"], [3])


def test_in_a_sheet_of_sums_small_answers_are_not_positions():
    reading = read(
        "Question,Correct answer,Option 1,Option 2,Option 3\n1+1?,2,3,4,5\n6x7?,42,36,48,49\n9/3?,3,6,27,12"
    )
    assert answers(reading) == ["2", "42", "3"]


@pytest.mark.parametrize(("yes", "no"), [("1", "0"), ("x", ""), ("TRUE", "FALSE")])
def test_a_flag_beside_each_choice_marks_the_right_one(yes, no):
    header = "Question,Answer 1,Correct?,Answer 2,Correct?,Answer 3,Correct?"
    rows = f"France?,Lyon,{no},Paris,{yes},Nice,{no}\nItaly?,Milan,{no},Turin,{no},Rome,{yes}"
    assert answers(read(f"{header}\n{rows}")) == ["Paris", "Rome"]


def test_russian_and_chinese_headers_and_letters_are_read():
    russian = "Вопрос;А;Б;В;Ответ\nСтолица Франции?;Лион;Ницца;Париж;В\nСтолица Перу?;Кито;Лима;Сукре;б"
    assert answers(read(russian)) == ["Париж", "Лима"]
    chinese = read("题目,选项A,选项B,选项C,答案,解析\n中国的首都是哪里？,上海,北京,广州,B,北京是首都")
    assert (answers(chinese), chinese.questions[0].explanation, chinese.skipped) == (
        ["北京"],
        "北京是首都",
        [],
    )


def test_all_of_the_above_stays_last():
    rows = [f"Pet {n}?,Cat,Oak,None of the above,\nAnimal {n}?,All of the above,Cat,Dog," for n in range(8)]
    questions = read(TEMPLATE + "\n".join(rows)).questions
    assert {question.choices[-1] for question in questions} == {"All of the above", "None of the above"}


def test_a_hidden_sheet_is_pointed_out():
    book, data = Workbook(), BytesIO()
    for sheet in (book.active, book.create_sheet("Drafts")):
        sheet.append(["Question", "Correct", "Wrong 1"])
        sheet.append([f"{sheet.title}?", "Yes", "No"])
    book["Drafts"].sheet_state = "hidden"
    book.save(data)
    (doubt,) = read_bank([Upload("quiz.xlsx", data.getvalue())]).doubts
    assert "“Drafts” is hidden" in doubt


def test_two_whole_banks_are_not_taken_for_a_pair():
    with pytest.raises(FormatError, match="one bank at a time"):
        read(TEMPLATE + "Red planet?,Mars,Io,Eris,", TEMPLATE + "Rings?,Saturn,Io,Eris,")


def test_the_preview_shows_a_doubt_above_the_import_button(admin):
    page = admin.post("/admin/upload", data={"text": "Which? {=C# ~Java ~Go}"}, follow_redirects=True).text
    assert page.index("as in C#") < page.index("Import 1 question")
