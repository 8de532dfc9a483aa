"""Answers, choices and categories whose names are the author's own, and text that no reader took."""

import json

import pytest

from tests.formats.question_samples import answers, read
from tests.formats.record_samples import (
    CHOICES,
    CLUES,
    NAMES,
    OPEN,
    PICKED,
    boards,
    column,
    each_open,
    each_picked,
    picked_json,
    tiles,
)

GRID = [CLUES[::2], CLUES[1::2]]  # by row


def grid_rows(part, side=""):
    return "".join(side.format(row[0][1]) + ",".join(str(clue[part]) for clue in row) + "\n" for row in GRID)


@pytest.mark.parametrize(
    "text",
    [
        "question;r1;r2;r3;answer\n" + each_picked("{q}", ";{c}", ";{L}\n"),
        "question;red;blue;green;correct\n" + each_picked("{q}", ";{c}", ";{c}\n"),
        "question;ch1;ch2;ch3;correct\n" + each_picked("{q}", ";{c}", ";ch{n}\n"),
        picked_json(
            lambda q, c, k: (
                {"q": q, "answer": f"A{k + 1}"} | {f"A{n}": {"text": t} for n, t in enumerate(c, 1)}
            )
        ),
        picked_json(lambda q, c, k: {"nr": k + 1, "spurning": q, "options": c, "theRightOne": k, "stig": 1}),
        picked_json(
            lambda q, c, k: {"spurning": q, "kostir": dict(zip("abc", c, strict=True)), "lausn": "abc"[k]}
        ),
        picked_json(lambda q, c, k: {"q": q, "options": [{"en": t, "fr": "?"} for t in c], "answer": k}),
        picked_json(lambda q, c, k: {"q": q, "o": c, "c": k, "e": "🐾"}),
        each_picked("Q. {n} {q}\n", "{c}\n", "The correct answer is {n}. It does.\n\n"),
        each_picked("{n}. {q}\n", "{L}) {c}\n", "\n") + "1. A\n2. B\n3. C\n",
    ],
)
def test_the_answers_show_where_the_choices_are(text):
    assert [(q.text, list(q.choices), q.answer) for q in read(text).questions] == PICKED


def test_choices_may_share_the_line_of_a_question_with_no_question_mark():
    (question,) = read("1. The pet that purrs is a (a) Cat (b) Dog (c) Owl\nAnswer: a\n").questions
    assert (question.text, list(question.choices)) == ("The pet that purrs is a", CHOICES)


def test_an_answer_that_is_never_among_its_choices_is_one_more_once_confirmed():
    reading = read("Question;Option A;Option B;Answer\n" + each_open("{q};A hen;A cow;{a}\n"))
    assert (answers(reading), len(reading.questions[0].choices)) == ([answer for _, answer in OPEN], 3)
    assert reading.guesses


def test_of_several_unknown_fields_the_answer_is_no_id_address_or_sentence():
    records = [
        {
            "kenn": f"pets-{n}",
            "spurning": q,
            "sjá": f"https://example.org/{n}",
            "því": f"So {a} does.",
            "lausn": a,
        }
        for n, (q, a) in enumerate([*OPEN, ("Who moos?", "A cow")])
    ]
    assert answers(read(json.dumps(records))) == ["A cat", "A dog", "An owl", "A cow"]


@pytest.mark.parametrize(
    "text",
    [
        json.dumps([{"nr": 1, "flokkur": name, "gátur": column(name)} for name in NAMES]),
        json.dumps(
            {
                "categories": [
                    {"tag": name, "id": "A", "x": "B", "y": "C", "clues": column(name)} for name in NAMES
                ]
            }
        ),
        json.dumps([[name, *column(name)] for name in NAMES]),
        json.dumps([[name, column(name)] for name in NAMES]),
        json.dumps({name: [{clue.pop("value"): clue} for clue in column(name)] for name in NAMES}),
        json.dumps({f"{c}-{v}": {"question": q, "answer": a} for c, v, q, a in CLUES}),
        json.dumps(
            [
                {"category": c, "value": v, "clue": [{"type": "text", "value": q}], "answer": a}
                for c, v, q, a in CLUES
            ]
        ),
        ",Rivers,Peaks\n" + grid_rows(2, "{},") + ",,\n" + grid_rows(3, ","),
        ",Rivers,Peaks\n" + grid_rows(2, "{},") + "Answers\n" + grid_rows(3, "{},"),
        "Rivers,Peaks\n" + "".join(f"{a[at]},{b[at]}\n" for a, b in GRID for at in (1, 2, 3)),
        "Category;Clue;Answer\n" + "".join(f"{c};${v}: {q};{a}\n" for c, v, q, a in CLUES),
    ],
)
def test_a_board_keeps_its_places(text):
    assert tiles(boards(text)) == CLUES


def test_years_before_clues_are_no_values():
    text = "Clue;Answer\n" + "".join(f"{1800 + 50 * n}: {q};{a}\n" for n, (_, _, q, a) in enumerate(CLUES))
    assert tiles(boards(text))[0][2] == "1800: It flows through Cairo"


def test_a_board_that_lost_its_categories_says_so_and_offers_their_fields():
    named = [{"a1": name, "a2": name.upper(), "clues": column(name) * 3} for name in NAMES]
    source = boards(json.dumps(named)).source
    assert any("No names of categories" in note for note in source.notes)
    assert [each.sample for each in source.tables[0].columns if "↑" in each.header] == ["Rivers", "RIVERS"]


@pytest.mark.parametrize(
    ("more", "lost"),
    [({"backdrop": "art/cat.jpg"}, "cat.jpg"), ({"bonus": "And which bird cannot fly?"}, "And which bird")],
)
def test_a_file_or_a_question_that_was_not_used_is_pointed_out(more, lost):
    records = [{"question": q, "answer": a} for q, a in OPEN]
    assert not read(json.dumps(records)).doubts
    records[0] |= more
    assert f"not used, such as “{lost}" in read(json.dumps(records)).doubts[0]


def test_a_description_or_a_comment_that_asks_is_no_lost_question():
    pairs = each_open("{q}:\n- {a}\n")
    assert not read(f"DESCRIPTION: Can you name these beasts?\n{pairs}# Which bird cannot fly?\n").doubts


def test_a_count_from_1_that_rests_on_one_answer_is_pointed_out():
    records = [{"question": f"Who is no. {n}?", "options": CHOICES, "answer": n % 2 + 1} for n in range(6)]
    records[0]["answer"] = 3
    assert "rests on a single answer" in read(json.dumps(records)).doubts[0]


def test_all_records_take_their_question_from_the_field_that_most_do():
    records = [{"gáta": q, "um": "A pet, as a rule", "answer": a} for q, a in [*OPEN, ("Moo", "A cow")]]
    assert [q.text for q in read(json.dumps(records)).questions] == [*dict(OPEN), "Moo"]


def test_several_right_answers_under_an_unknown_name_are_not_taken_for_one():
    records = [{"question": q, "options": c, "rétt": [c[k]]} for q, c, k in PICKED]
    records[1]["rétt"] = ["Dog", "Owl"]
    reading = read(json.dumps(records))
    assert (answers(reading), [each.reason for each in reading.skipped]) == (
        ["Cat", "Owl"],
        ["several right answers"],
    )


def test_a_list_of_the_answers_like_holds_wrong_choices_once_confirmed():
    reading = read(
        json.dumps([{"q": q, "a": a, "w": [f"A {n}-fly", f"A {n}-ant"]} for n, (q, a) in enumerate(OPEN)])
    )
    assert sorted(reading.questions[0].choices) == ["A 0-ant", "A 0-fly", "A cat"]
    assert "wrong choices are taken from" in reading.guesses[0].reason


def test_answers_may_stand_apart_under_their_questions_ids():
    asked = [{"id": f"p{k}", "domanda": q, "risposte": c} for q, c, k in PICKED]
    told = [{"id": f"p{k}", "rispostaCorretta": c[k]} for _, c, k in reversed(PICKED)]
    reading = read(json.dumps({"domande": asked, "chiavi": told}))
    assert [(q.text, list(q.choices), q.answer) for q in reading.questions] == PICKED


def test_a_picture_alone_may_ask_among_choices():
    reading = read(picked_json(lambda _, c, k: {"image": f"{k}.png", "answers": c, "right_answer": c[k]}))
    assert (answers(reading), reading.questions[0].media.name) == (CHOICES, "0.png")


def test_the_first_of_several_themes_is_the_category():
    records = [{"question": q, "answer": a, "themes": ["Pets", "Sounds"]} for q, a in OPEN]
    assert {q.category for q in read(json.dumps(records)).questions} == {"Pets"}


def test_a_bank_names_the_column_that_may_hold_its_categories():
    reading = read("Mission;Question;Answer\n" + "".join(f"{c};{q};{a}\n" for c, _, q, a in CLUES))
    assert "These columns were left out: Mission." in reading.doubts


def test_some_rows_of_a_list_accept_further_answers_or_have_a_tab_too_many():
    pairs = each_open("{q};{a}\n")
    reading = read(pairs + "How many legs?;8;eight\nHow many eyes?;2;two;a pair\n")
    assert (reading.questions[-1].choices, bool(reading.guesses)) == (("2", "two", "a pair"), True)
    assert answers(read(each_open("{q}\t{a}\n") + "Who moos?\t\tA cow\n"))[-1] == "A cow"


def test_a_number_is_an_open_answer_where_its_type_says_so():
    records = [*json.loads(picked_json(lambda q, c, k: {"question": q, "options": c, "answer": k}))]
    reading = read(json.dumps([*records, {"type": "numeric", "question": "How many eyes?", "answer": 2}]))
    assert reading.questions[-1].choices == ("2",)


def test_special_clues_in_json_are_pointed_out_and_a_flag_marks_a_daily_double():
    clues = [{"category": c, "value": v, "clue": q, "answer": a, "kind": "normal"} for c, v, q, a in CLUES]
    clues[1]["kind"] = "auction"
    assert "1 special question plays as an ordinary clue: auction." in boards(json.dumps(clues)).source.notes
    rows = "".join(f'{c},"({v},)",{q},{a},{"yes" if a == "Etna" else "no"}\n' for c, v, q, a in CLUES)
    reading = boards(f"category,value,question,answer,special\n{rows}")
    assert tiles(reading) == CLUES
    assert [clue.answer for _, clue in reading.games[0].board.written() if clue.daily_double] == ["Etna"]


def test_a_clue_may_be_an_object_of_its_own_beside_its_category():
    final = {"name": "Seas", "question": {"text": "It is the saltiest", "answer": "Dead Sea"}}
    board = boards(
        json.dumps({"categories": [{"name": "Rivers", "clues": column("Rivers")}], "final": final})
    )
    assert tiles(board)[-1] == ("Seas", 0, "It is the saltiest", "Dead Sea")


def test_xml_that_scripts_wrote_a_little_differently():
    choices = "".join(
        f'<answer fraction="{100 * (c == "Cat")}"><text>{letter}. {c}</text></answer>'
        for letter, c in zip("ABC", CHOICES, strict=True)
    )
    (question,) = read(
        '<quiz><question type="category"><name><text>top/Pets</text></name></question>'
        '<question type="multichoice">'
        f"<questiontext><text>Who purrs?</text></questiontext>{choices}</question></quiz>"
    ).questions
    assert (question.category, list(question.choices)) == ("Pets", CHOICES)
    pack = (
        '<package name="Night"><round name="1"><themes><theme name="Pets"><questions><question price="100">'
        "<scenario><atom>Who purrs?</atom></scenario><right><answer>Cat</answer></right></question>"
        "</questions></theme></themes></round></package>"
    )
    assert tiles(boards(pack)) == [("Pets", 100, "Who purrs?", "Cat")]
