from io import BytesIO

import pytest

from app.formats.questions.limits import MAX_FILE_BYTES
from app.store import banks, clock, uploads
from app.store.models.banks import Bank, PendingUpload, QuestionRow, UploadPart
from tests.banks.stored import added_banks, numbered, rows_in
from tests.formats.question_samples import PAIR_ANSWERS, PAIR_QUESTIONS, TEXTS


def upload(admin, *contents):
    files = [(BytesIO(text.encode()), f"quiz{number}.txt") for number, text in enumerate(contents, 1)]
    return admin.post("/admin/upload", data={"files": files})


def test_a_pair_is_previewed_and_stored_only_when_confirmed(app, admin):
    preview = upload(admin, PAIR_ANSWERS, PAIR_QUESTIONS).location
    assert '<li class="right"><b>B</b> <span>Lima' in admin.get(preview).text
    assert added_banks(app) == {}
    admin.post(preview, data={"name": "Classic"})
    assert [question.answer for question in added_banks(app)["Classic"]] == [1, 3, 0]


def test_confirming_twice_makes_one_bank_and_leaves_no_file(app, admin, store):
    preview = upload(admin, TEXTS["gift"]).location
    assert [admin.post(preview).status_code for _ in range(2)] == [302, 404]
    assert (list(added_banks(app)), rows_in(UploadPart)) == (["Quiz1"], 0)


def test_pasted_text_shows_its_skips_and_repeats_and_stays_text(admin):
    pasted = "Tag?\r\nA) <marquee>\r\nB) b\r\nANSWER: A\r\n" * 2 + "Lost?\r\nA) a\r\nB) b"
    page = admin.post("/admin/upload", data={"text": pasted}, follow_redirects=True).text
    assert "1 repeat (stored once), 1 skipped" in page
    assert "<b>Line 9:</b> no ANSWER line" in page
    assert "&lt;marquee&gt;" in page


def test_a_refused_file_stores_nothing_and_the_error_names_the_line(app, admin, store):
    response = upload(admin, PAIR_QUESTIONS, "B\nX\nA")
    assert (response.status_code, added_banks(app), rows_in(PendingUpload)) == (422, {}, 0)
    assert "quiz2.txt, line 2" in response.text


def test_refused_text_stays_in_the_box(admin):
    assert "my words</textarea>" in admin.post("/admin/upload", data={"text": "my words"}).text


def test_an_oversized_file_is_refused(admin):
    assert "limit of 20 MB" in upload(admin, "x" * (MAX_FILE_BYTES + 1)).text


def test_corrected_columns_are_previewed_before_they_are_imported(app, admin):
    preview = upload(admin, "What purrs at home?,Cat,Dog,Eel\nWhat barks at night?,Dog,Cat,Eel").location
    assert "no column is marked as the right answer" in admin.get(preview).text
    roles = {"role-0-1": "answer", "role-0-2": "wrong", "role-0-3": "wrong"}
    page = admin.post(preview, data={"shown-0": "0 question choice choice choice", **roles}).text
    assert ("Import 2 questions" in page, added_banks(app)) == (True, {})
    admin.post(preview, data={"shown-0": "0 question answer wrong wrong", **roles})
    assert [q.choices[q.answer] for q in added_banks(app)["Quiz1"]] == ["Cat", "Dog"]


def test_a_bad_name_loses_nothing(app, admin):
    preview = upload(admin, TEXTS["opentdb"]).location
    assert "needs a name" in admin.post(preview, data={"name": "x" * 81}).text
    assert "CC BY-SA 4.0" in admin.post(preview, data={"name": "Short"}, follow_redirects=True).text


def test_a_failed_import_leaves_nothing(store, monkeypatch):
    real = banks.columns_of
    monkeypatch.setattr(banks, "columns_of", lambda q: 1 / 0 if q.text == "Question 700?" else real(q))
    with pytest.raises(ZeroDivisionError):
        banks.add_bank("Half", numbered(800))
    assert (rows_in(Bank), rows_in(QuestionRow)) == (1, 600)


def test_a_killed_import_is_never_seen_and_is_swept_away_later(app, admin, store, monkeypatch):
    with monkeypatch.context() as killed:
        killed.setattr(banks, "_free_name", lambda name: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            banks.add_bank("Half", numbered(3))
    upload(admin, TEXTS["gift"])
    assert ("Half" in admin.get("/admin").text, rows_in(Bank), rows_in(PendingUpload)) == (False, 2, 1)
    later = clock.now() + uploads.KEPT_FOR_MS + 1
    monkeypatch.setattr(clock, "now", lambda: later)
    admin.get("/admin")
    assert (rows_in(Bank), rows_in(QuestionRow), rows_in(UploadPart)) == (1, 600, 0)


def test_the_hack_night_file_is_uploaded_whole(app, admin, corpus):
    with (corpus / "questions/opentdb/trivia-questions.txt").open("rb") as file:
        admin.post(admin.post("/admin/upload", data={"files": file}).location, data={"name": "Night"})
    questions = added_banks(app)["Night"]
    assert (len(questions), len({question.category for question in questions})) == (368, 13)
