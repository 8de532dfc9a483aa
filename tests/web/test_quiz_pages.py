import re
from html import unescape

import pytest
from click.testing import CliRunner
from markupsafe import Markup

from app.cli import main
from app.formats.questions import Upload, read_bank
from app.rules.question import Question
from app.settings import PACKAGE
from app.store.database.connection import db
from app.store.models.banks import QuestionRow
from app.store.questions import banks
from tests.web.person import Person

PAIR = [PACKAGE.parent / "examples" / name for name in ("questions.txt", "answers.txt")]


@pytest.fixture
def bank(app):
    """Every right answer is A."""
    with app.app_context():
        return banks.add_bank(
            "Easy", [Question(f"Question {n}?", ("yes", "no", "never"), 0) for n in range(6)]
        ).id


@pytest.fixture
def play(app, bank):
    def play(name, script="", **fields):
        person = Person(app, name)
        person.open("/quiz/new")
        person.submit("new", **{"name": name, "bank": bank} | fields)
        for move in script.split():
            person.submit(move) if len(move) > 1 else person.submit("answer", choice=move)
        return person

    return play


def test_each_total_of_the_rules_reaches_the_leaderboard_and_summary_txt(play, client):
    play("Half", "a a b retry a a a a")
    play("Joe Student", "a a a a a a")
    play("Skipper", "a a b skip a a a")
    page = play("Early", "b retry a a a a a a").page
    assert (page.phase, page.scores) == ("over", {"Early": 555_555})
    assert "You rank 3rd" in page.text
    assert "Top score: Joe Student with 1,111,110" in page.text
    assert (
        client.get("/summary.txt").text == "Half 555610\nJoe Student 1111110\nSkipper 111110\nEarly 555555\n"
    )


def test_a_second_miss_ends_on_0_and_neither_back_nor_an_old_cookie_undoes_it(play, client):
    joe = play("Joe", "a b retry")
    assert joe.page.enabled["choice"] == ["A", "C"]
    old_cookie, (path, old_form) = joe.client.get_cookie("buzzboard").value, joe.form("answer")
    joe.submit("answer", choice="c")
    joe.client.set_cookie("buzzboard", old_cookie)
    page = joe.post(path, **old_form, choice="a")
    assert (page.phase, page.scores) == ("over", {"Joe": 0})
    assert client.get("/summary.txt").text == "Joe 0\n"


def test_an_answer_sent_twice_scores_once(play):
    joe = play("Joe")
    path, form = joe.form("answer")
    joe.post(path, **form, choice="A")
    page = joe.post(path, **form, choice="A")
    assert page.scores == {"Joe": 10}
    assert "already moved on" in page.text


def test_a_form_from_the_last_game_does_not_answer_in_this_one(play, bank):
    joe = play("Joe")
    path, form = joe.form("answer")
    joe.post("/quiz/new", name="Joe", bank=bank)
    assert joe.post(path, **form, choice="A").scores == {"Joe": 0}


def test_the_right_answer_shows_only_once_the_question_is_over(play):
    joe = play("Joe", "b")
    assert (joe.page.phase, joe.page.enabled["choice"]) == ("missed", [])
    assert "The answer was" not in joe.page.text
    assert "The answer was A. yes" in joe.submit("skip").text


def test_a_typed_seed_is_practice_and_takes_no_rank_from_others(play, client):
    assert "would have ranked 1st" in play("Peeker", "a a a a a a", seed=7).page.text
    page = play("Honest", "a b retry c").page
    assert "You rank 1st" in page.text
    assert "Top score: Honest" in page.text
    assert client.get("/summary.txt").text == "Peeker 1111110\nHonest 0\n"


def test_the_same_files_and_seed_give_the_same_game_as_the_terminal(app, play, tmp_path, monkeypatch):
    questions = read_bank([Upload(path.name, path.read_bytes()) for path in PAIR]).questions
    with app.app_context():
        classic = banks.add_bank("Classic", questions).id
    joe = play("Joe", bank=classic, seed=42)
    letters = []
    for _ in range(6):
        asked = unescape(re.search(r'class="question">(.*?)</p>', joe.page.html)[1])
        letters += ["ABCD"[question.answer] for question in questions if question.text == asked]
        joe.submit("answer", choice=letters[-1])
    monkeypatch.chdir(tmp_path)
    CliRunner().invoke(main, ["quiz", *map(str, PAIR), "42"], input="\n".join(["Joe", *letters, ""]))
    assert (tmp_path / "summary.txt").read_text() == "Joe 1111110\n"


def test_only_first_answers_outside_practice_count_as_evidence_of_difficulty(app, play, bank):
    play("Joe", "a b retry a b skip")
    play("Peeker", "a a", seed=1)
    with app.app_context():
        rows = db.session.query(QuestionRow).filter_by(bank_id=bank).all()
        assert (sum(row.asked for row in rows), sum(row.asked_right for row in rows)) == (3, 1)


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"name": " "}, "Type a name"),
        ({"name": "x" * 31}, "at most 30"),
        ({"seed": "1.5"}, "whole number"),
        ({"bank": 999}, "no longer on offer"),
    ],
)
def test_a_bad_new_game_form_says_why(app, fields, message):
    page = Person(app, "Joe").post("/quiz/new", **{"name": "Joe"} | fields)
    assert page.status == 422
    assert message in page.text


def test_true_or_false_questions_are_never_drawn(app, play):
    with app.app_context():
        for listed in banks.list_banks():
            banks.hide_bank(listed.bank.id, True)
        banks.add_bank("Coin", [Question("Is it?", ("True", "False"), 0)])
    assert "three or more choices" in play("Joe", bank=[]).page.text


def test_a_name_stays_text_on_one_line(play, client):
    joe = play("<b>Joe</b>\r\nEve 9", "b retry c")
    assert "<b>Joe" not in joe.page.html + joe.open("/leaderboard").html
    assert client.get("/summary.txt").text == "<b>Joe</b> Eve 9 0\n"


def test_a_form_left_open_in_a_second_tab_asks_before_it_discards_the_game(app, bank):
    joe = Person(app, "Joe")
    joe.open("/quiz/new")
    path, second_tab = joe.form("new")
    joe.submit("new", name="Joe", bank=bank)
    joe.submit("answer", choice="A")

    page = joe.post(path, **second_tab, name="Eve", bank=bank, seed=7)

    assert page.status == 422
    assert "Joe is on question 2 with 10 points" in page.text
    assert all(kept in page.html for kept in ('value="Eve"', 'value="7"', f'value="{bank}" checked'))
    _, warned = joe.form("new")
    assert joe.open("/quiz").scores == {"Joe": 10}
    assert joe.post(path, **warned, name="Eve").scores == {"Eve": 0}


def test_starting_afresh_takes_one_press_of_a_form_that_warns(play):
    joe = play("Joe", "a")
    assert "Starting afresh discards that game" in joe.open("/quiz/new").text
    assert joe.submit("new", name="Joe").scores == {"Joe": 0}


def test_a_script_that_sends_no_turn_starts_afresh(play):
    assert play("Joe", "a").post("/quiz/new", name="Eve").scores == {"Eve": 0}


def test_a_finished_game_stands_in_the_way_of_no_form(play):
    joe = play("Joe", "b retry c")
    assert "under way" not in joe.open("/quiz/new").text
    assert joe.post("/quiz/new", name="Eve", turn="none").scores == {"Eve": 0}


@pytest.mark.parametrize("script", ["a", "a a a a a a"])
def test_an_award_is_set_apart_from_the_answer(play, script):
    assert "Right! +10 The answer was A. yes" in Markup(play("Joe", script).page.html).striptags()


def test_a_credit_links_its_licence_and_is_otherwise_text(app, play):
    with app.app_context():
        credit = "<b>Ours</b>, under CC BY-SA 4.0 & free"
        bank = banks.add_bank("Lent", [Question("Lent?", ("yes", "no", "never"), 0)], credit).id
    link = '<a href="https://creativecommons.org/licenses/by-sa/4.0/">CC BY-SA 4.0</a>'
    assert f"&lt;b&gt;Ours&lt;/b&gt;, under {link} &amp; free" in play("Joe", bank=bank).page.html
