from io import BytesIO

import pytest

from app.store.access import admin_sessions, password
from app.store.questions import bank_questions
from tests.conftest import ADMIN_PASSWORD
from tests.web.person import Person, page_of

QUESTION = {"text": 'Who said "<hi>"?', "choice-A": "Zoë", "choice-B": "Bo", "choice-C": "Cy", "answer": "A"}
EDITOR = "/admin/banks/1/questions/new"


def copy_of(app, person):
    thief = Person(app, "Thief")
    thief.client.set_cookie("buzzboard", person.client.get_cookie("buzzboard").value)
    return thief


def is_signed_in(person):
    return person.open("/admin").path == "/admin"


def written(app):
    with app.app_context():
        return [(row.text, row.choices) for row in bank_questions.search(1, "<hi>").rows]


def test_signing_out_ends_copies_of_the_cookie_and_no_other_admin(app, boss):
    colleague = Person(app, "Colleague")
    colleague.sign_in(ADMIN_PASSWORD)
    thief = copy_of(app, boss)
    assert is_signed_in(thief)
    boss.submit("sign-out")
    assert [is_signed_in(person) for person in (boss, thief, colleague)] == [False, False, True]


def test_signing_in_again_ends_copies_of_the_earlier_cookie(app, boss):
    thief = copy_of(app, boss)
    boss.post("/admin/sign-in", password=ADMIN_PASSWORD)
    assert (is_signed_in(boss), is_signed_in(thief)) == (True, False)


def test_a_new_password_signs_everyone_out(app, boss):
    app.config["ADMIN_PASSWORD"] = "another"
    assert not is_signed_in(boss)


def test_a_sign_in_lasts_thirty_days(clock, boss):
    clock.now += admin_sessions.LASTS_MS - 1
    assert is_signed_in(boss)
    clock.now += 1
    assert not is_signed_in(boss)


def test_signing_in_leads_to_the_page_that_was_asked_for_even_after_a_slip(app):
    person = Person(app, "Admin")
    person.open("/admin/banks/1?q=caf%C3%A9+%26+tea")
    person.submit("sign-in", password="slip")
    page = person.submit("sign-in", password=ADMIN_PASSWORD)
    assert page.path == "/admin/banks/1"
    assert 'value="café &amp; tea"' in page.html


@pytest.mark.parametrize(
    "target",
    ["https://elsewhere.test/admin", "//elsewhere.test", "/administer", "/admin/\r\nX: y", "http://["],
)
def test_signing_in_leads_only_to_the_admins_pages(client, target):
    assert (
        client.post("/admin/sign-in", data={"password": ADMIN_PASSWORD, "next": target}).location == "/admin"
    )


def test_a_button_pressed_while_signed_out_leads_back_to_its_page_and_does_nothing(app, client):
    came_from = {"Referer": "http://localhost/admin/banks/1/delete"}
    sign_in = page_of(client.post("/admin/banks/1/delete", headers=came_from, follow_redirects=True))
    fields = sign_in.forms["sign-in"].hidden | {"password": ADMIN_PASSWORD}
    assert (
        "600 questions will be gone" in client.post("/admin/sign-in", data=fields, follow_redirects=True).text
    )


def test_a_question_written_while_signed_out_is_saved_after_signing_in(app, boss):
    boss.open(EDITOR)
    copy_of(app, boss).post("/admin/sign-out")
    assert "What you typed has been kept" in boss.submit("new", **QUESTION).text
    boss.submit("sign-in", password="slip")
    assert ADMIN_PASSWORD not in boss.submit("sign-in", password=ADMIN_PASSWORD).html
    assert written(app) == []
    assert "Added." in boss.submit("new").text
    assert written(app) == [(QUESTION["text"], ["Zoë", "Bo", "Cy"])]


@pytest.mark.parametrize(("site", "rescued"), [("localhost", True), ("elsewhere.test", False), ("[", False)])
def test_a_question_outlives_the_cookie_only_if_our_own_page_sent_it(app, site, rescued):
    reply = app.test_client().post(EDITOR, data=QUESTION, headers={"Referer": f"http://{site}{EDITOR}"})
    assert reply.status_code == 400
    assert ('value="Zoë"' in reply.text, "Set-Cookie" in reply.headers) == (rescued, rescued)


def test_pasted_questions_outlive_a_sign_in_but_a_file_must_be_chosen_again(app):
    person = Person(app, "Admin")
    pasted = "Which is a fruit?\nA. Plum\nB. Leek\nC. Kale\nANSWER: A\n"
    assert person.post("/admin/upload", text=pasted, files=(BytesIO(b"x"), "x.csv")).path == "/admin/sign-in"
    person.post("/admin/upload", text=pasted, files=(BytesIO(), ""))
    person.submit("sign-in", password=ADMIN_PASSWORD)
    path, fields = person.form("upload")
    assert "Which is a fruit?" in person.client.post(path, data=fields, follow_redirects=True).text


def test_the_sign_in_page_says_how_this_server_gets_its_password(app, client):
    assert "BUZZBOARD_ADMIN_PASSWORD" in client.get("/admin/sign-in").text
    app.config["ADMIN_PASSWORD"] = ""
    assert "<code>.venv/bin/buzzboard password</code>" in client.get("/admin/sign-in").text
    assert "`.venv/bin/buzzboard password`" in password.NOTICE
