import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from app.cli import main

EXAMPLES = Path(__file__).parents[2] / "examples/circles"
OUTFILE = Path("HW2lastnameOutfile.txt")
RING = "3\n3\n1 2\n2 3\n3 1\n"
RING_REPORT = """\
Circles: 3
Arrows: 3
Games: 10
Seed: -4
Average total checks in a game: 3.00
Maximum total checks in a game: 3
Minimum total checks in a game: 3
Average checks on one circle: 1.00
Minimum checks on one circle: 1
Maximum checks on one circle: 1
"""


@pytest.fixture
def circles(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(board, *arguments):
        Path("HW2infile.txt").write_bytes(board.encode())
        return CliRunner().invoke(main, ["circles", *arguments])

    return run


@pytest.mark.parametrize(
    "board", [RING, "\ufeff\r\n 3 \r\n\r\n3\r\n1\t2\r\n2   3 \r\n3 1", RING.replace("\n", "\r")]
)
def test_the_report_goes_to_the_screen_and_the_file(circles, board):
    assert circles(board, "--seed", "-4").output == OUTFILE.read_text() == RING_REPORT


def test_json_replaces_only_the_screens_report(circles):
    result = circles(RING, "--seed", "-4", "--json", "--lastname", "O'Neil")
    assert json.loads(result.output) == {
        **dict.fromkeys(["total_mean", "total_max", "total_min"], 3),
        **dict.fromkeys(["circle_mean", "circle_min", "circle_max"], 1),
    }
    assert Path("HW2O'NeilOutfile.txt").read_text() == RING_REPORT


@pytest.mark.parametrize(
    ("board", "message"),
    [
        ("", "HW2infile.txt, line 1: the file is empty"),
        ("3\n", "line 2: the file ends before the number of arrows"),
        ("21\n1\n1 2", "line 1: the number of circles must be from 2 to 20, not 21"),
        ("2\n0", "line 2: the number of arrows must be at least 1"),
        ("2\n2\n\n1 2\n2 3", "line 5: a circle must be from 1 to 2, not 3"),
        ("2\n2\n1,2\n2,1", "line 3: expected an arrow's two circle numbers"),
        ("2\n2\n1 2\n2 1.0", "line 4: a circle must be a whole number"),
        ("2\n3\n1 2\n2 1", "line 2: too few arrows: this line says 3, but the file has 2"),
        ("2\n1\n1 2\n2 1", "line 4: too many arrows: line 2 says 1, but the file has 2"),
        ("2\n1\n1 2", "not strongly connected"),
        ((EXAMPLES / "slippery.txt").read_text(), "Game 1 was unfinished at the limit of 1,000,000 checks"),
    ],
    ids=lambda value: value[:30],
)
def test_a_halt_is_reported_on_the_screen_and_in_the_file(circles, board, message):
    result = circles(board, "--seed", "1")
    assert result.exit_code == 1
    assert message in result.output
    assert OUTFILE.read_text() == result.output


def test_a_halt_is_json_too(circles):
    result = circles(RING, "gone.txt", "--json")
    assert result.exit_code == 1
    assert json.loads(result.output)["error"].startswith("gone.txt: cannot open")
    assert OUTFILE.read_text().startswith("gone.txt: cannot open")


@pytest.mark.parametrize("option", ["--lastname=../up", "--games=0", "--games=100001", "--seed=x"])
def test_a_bad_option_writes_nothing(circles, option):
    assert circles(RING, option).exit_code == 2
    assert [path.name for path in Path().iterdir()] == ["HW2infile.txt"]


def test_an_output_file_that_cannot_be_written_is_named(circles):
    OUTFILE.mkdir()
    result = circles(RING)
    assert result.exit_code == 1
    assert f"{OUTFILE}: cannot write" in result.stderr


def test_real_boards_get_their_verdicts_and_their_exact_means(corpus, request):
    folder = (corpus / "circles").resolve()
    circles = request.getfixturevalue("circles")  # changes folder, so a relative corpus is resolved first
    signs = {"malformed": ", line ", "hits the limit": "1,000,000"}
    for file, truth in json.loads((folder / "expected.json").read_text()).items():
        result = json.loads(circles("", str(folder / file), "--json", "--seed=1", "--games=5000").output)
        if truth["verdict"] == "playable":
            assert result["total_mean"] == pytest.approx(truth["expected_checks"], rel=0.04), file
        else:
            assert signs.get(truth["verdict"], truth["verdict"]) in result["error"], file
