from io import BytesIO

import pytest
from click.testing import CliRunner

from app.cli import main
from app.store.database.connection import writing
from app.store.models.results import Result
from app.store.play import results

OLD = b"Joe Student\t50\nJoe Student   50\nAnn\n1.11111e+06\nCheat 2000000\n"
QUESTIONS = b"Which came first?\nApollo 8\nGemini\nSkylab\nMir\n"
GREEK = "Νίκος 50\n".encode("cp1253")


@pytest.fixture
def upload(boss):
    def upload(data):
        boss.open("/admin/results")
        return boss.submit("import", file=(BytesIO(data), "summary.txt"))

    return upload


@pytest.fixture
def exported(app):
    return lambda: app.test_client().get("/summary.txt").text


@pytest.fixture
def command(app, tmp_path):
    """Runs `summary import` on a file that holds `data`."""
    env = {"BUZZBOARD_HOME": str(app.config["HOME"]), "BUZZBOARD_DATABASE_URL": app.config["DATABASE_URL"]}

    def run(data, *options):
        (tmp_path / "old.txt").write_bytes(data)
        return CliRunner().invoke(main, ["summary", "import", str(tmp_path / "old.txt"), *options], env=env)

    return run


def test_nothing_is_stored_until_the_preview_is_confirmed(boss, upload, exported):
    preview = upload(OLD).text
    assert "3 new games" in preview
    assert "Ann 1,111,110" in preview
    assert "Line 5: The score 2000000" in preview
    assert exported() == ""
    assert "Games added: 3" in boss.submit("confirm").text
    assert exported() == "Joe Student 50\nJoe Student 50\nAnn 1111110\n"


def test_a_cancelled_upload_cannot_be_confirmed(boss, upload, exported):
    path = upload(OLD).path
    boss.post(f"{path}/cancel")
    assert (boss.post(f"{path}/confirm").status, exported()) == (404, "")


def test_a_double_click_on_import_succeeds_and_adds_once(boss, upload, exported):
    path = upload(b"Ann 10\n").path
    assert ["Imported" in boss.post(f"{path}/confirm").text for _ in range(2)] == [True, True]
    assert exported() == "Ann 10\n"


def test_the_same_file_or_our_own_export_has_nothing_new(upload, exported, command):
    command(OLD)
    assert "0 new games" in upload(OLD).text
    assert "0 new games" in upload(exported().encode()).text
    assert "1 new game " in upload(b"Joe Student 50\n" * 3).text


def test_a_second_import_does_not_bring_back_a_removed_entry(boss, upload, exported, command):
    command(OLD)
    boss.open("/admin/results?name=joe")
    boss.submit("remove")
    assert "2 already there, 1 removed earlier" in upload(OLD).text
    assert "Removed earlier and left out: 1." in command(OLD).stdout
    assert exported() == "Joe Student 50\nAnn 1111110\n"
    assert "Games added: 1." in command(b"Joe Student 50\n" * 3).stdout


@pytest.mark.parametrize(("board", "after"), [("quiz", ""), ("jeopardy", "Rude 10\n")])
def test_a_removed_game_that_was_played_here_stays_out_if_it_was_a_quiz(app, exported, command, board, after):
    played = Result(board=board, name="Rude", score=10, ranked=True, finished_at=1, game_id="game")
    with app.app_context():
        with writing():
            results.record([played])
        results.remove(played.id)
    command(b"Rude 10\n")
    assert exported() == after


def test_the_wrong_file_needs_a_tick(boss, upload, exported):
    assert "may not be a summary.txt" in upload(QUESTIONS).text
    assert "Nothing was stored" in boss.submit("confirm").text
    assert exported() == ""
    boss.submit("confirm", sure="on")
    assert exported() == "Apollo 8\n"


@pytest.mark.parametrize(
    ("data", "cause"), [(b"", "is empty"), (b"Hello\n", "No line holds"), (bytes(range(256)) * 9, "not text")]
)
def test_a_file_without_games_says_why_and_offers_no_import(upload, data, cause):
    page = upload(data)
    assert cause in page.text
    assert ">Import " not in page.html


def test_another_encoding_is_previewed_before_it_is_imported(boss, upload, exported):
    assert "Νίκος" not in upload(GREEK).text
    assert "Νίκος" in boss.submit("confirm", encoding="cp1253").text
    assert exported() == ""
    boss.submit("confirm", encoding="cp1253")
    assert exported() == "Νίκος 50\n"


def test_the_previews_pages_keep_the_encoding(boss, upload):
    path = upload(GREEK * 51).path
    next_page = boss.post(f"{path}/recode", encoding="cp1253").link(r"\?[^\"]*page=2").replace("&amp;", "&")
    assert "Name Score Νίκος 50 Previous" in boss.open(path + next_page).text


def test_the_command_takes_an_older_layout_in(command, exported):
    result = command("Zoë\t555610\r\nBo\r\nScore: 50\r\n".encode("utf-16"))
    assert result.stdout == "Games added: 2. Already stored: 0. Unreadable lines: 0.\n"
    assert exported() == "Zoë 555610\nBo 50\n"


def test_the_command_previews_in_a_named_encoding(command, exported):
    assert command(GREEK, "--encoding", "windows-1253", "--dry-run").stdout == "Νίκος 50\n"
    assert "is not an encoding" in command(GREEK, "--encoding", "greeek").stderr
    assert exported() == ""


def test_the_command_shows_how_it_read_an_encoding_that_it_had_to_guess(command):
    remarks = command("Иван Петров 50\nМария Иванова 110\n".encode("cp1251")).stderr
    assert "Read as Windows-1251" in remarks
    assert "Иван Петров 50" in remarks


def test_the_command_imports_the_wrong_file_only_when_forced(command, exported):
    refused = command(QUESTIONS)
    assert (refused.exit_code, exported()) == (1, "")
    assert "lines 1, 3, 4, 5: The score is missing" in refused.stderr
    assert (command(QUESTIONS, "--force").exit_code, exported()) == (0, "Apollo 8\n")
