import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from app.cli import main

RESCUED = "HP={}, level=1, remedy=0, maidenkiss=0, phoenixdown=0, rescue=1\n"


@pytest.fixture
def knight(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(journey, files=None, at="journey.txt", encoding="utf-8"):
        for name, text in {at: journey, **(files or {})}.items():
            Path(name).parent.mkdir(exist_ok=True)
            Path(name).write_bytes(text.encode(encoding))
        return CliRunner().invoke(main, ["knight", at])

    return run


@pytest.mark.parametrize(
    "journey",
    [
        "100 1 0 0 0\r\n132\r\nghost,,",
        "\ufeff100\t1  0 0 0 \n 0132 \n ghost , , \n\n",
        "\n100 1 0 0 0\n\n132\n\nghost,,,\n",
        "100 1 0 0 0\n132\nghost,absent,absent\nHP=90, as I expect\n",
    ],
)
def test_a_journey_reads_the_same_however_it_was_saved(knight, journey):
    assert knight(journey, {"ghost": "2\r\n10, -3,\r\n"}).stdout == RESCUED.format(90)


def test_utf_16_is_read(knight):
    assert knight("100 1 0 0 0\n8\n,,", encoding="utf-16").stdout == RESCUED.format(100)


@pytest.mark.parametrize("journey", ["100 1 0 0 0\n\n,,", "100 1 0 0 0"])
def test_no_events_print_nothing(knight, journey):
    result = knight(journey)
    assert (result.exit_code, result.output) == (0, "")


def test_a_side_file_is_sought_in_the_working_folder_then_beside_the_journey(knight):
    journey = "100 1 0 0 0\n132\nghost,,"
    assert knight(journey, {"tc/ghost": "1\n7"}, at="tc/journey").stdout == RESCUED.format(93)
    assert knight(journey, {"ghost": "1\n4"}, at="tc/journey").stdout == RESCUED.format(96)


def test_a_side_file_that_no_event_needs_may_be_broken(knight):
    assert knight("100 1 0 0 0\n13 135 0 18\nbad,bad,bad", {"bad": "?"}).exit_code == 0


def test_a_blank_line_may_be_one_of_merlins_items(knight):
    result = knight("100 1 0 0 0\n12 18\n,,pack", {"pack": "3\nMerlin\n\nmerlin\n"})
    assert result.stdout.endswith(RESCUED.format(89 + 6))


@pytest.mark.parametrize(
    ("journey", "side", "message"),
    [
        ("", "", "journey.txt, line 1: the file is empty"),
        ("100 1 0 0\n1", "", "journey.txt, line 1: expected five whole numbers"),
        ("1000 1 0 0 0\n1", "", "line 1: HP must be from 1 to 999, not 1000"),
        ("100 1 0 0 0\n1 two", "", "line 2: event 2 must be a whole number, not 'two'"),
        ("100 1 0 0 0\n1,2,3", "", "line 2: event 1 must be a whole number"),
        ("100 1 0 0 0\n1 2\n3 4\n,,", "", "line 3: expected the ghost, Asclepius, Merlin file names"),
        ("100 1 0 0 0\n18", "", "line 3: an event needs the Merlin file, but this line names none"),
        (
            "100 1 0 0 0\n19\n,gone,",
            "",
            "line 3: an event needs the Asclepius file, but 'gone' is in neither",
        ),
        ("100 1 0 0 0\n131\nside,,", "3\n1,2", "side, line 2: line 1 says 3 values, but this line has 2"),
        (
            "100 1 0 0 0\n131\nside,,",
            "1\n" + "9" * 5000,
            "side, line 2: each comma-separated value has too many",
        ),
        ("100 1 0 0 0\n19\n,side,", "2\n2\n1 2\n3", "side, line 4: expected a row of 2 numbers"),
        ("100 1 0 0 0\n18\n,,side", "3\nhat", "side, line 1: too few items"),
    ],
)
def test_bad_input_names_the_file_line_and_cause(knight, journey, side, message):
    result = knight(journey, {"side": side})
    assert (result.exit_code, result.stdout) == (1, "")
    assert message in result.stderr


def test_a_missing_journey_is_named(knight):
    result = CliRunner().invoke(main, ["knight", "gone.txt"])
    assert result.exit_code == 1
    assert "gone.txt: cannot open the file" in result.stderr


def test_published_journeys_give_their_true_output(corpus):
    journeys = list(corpus.glob("knight/published/*/input"))
    assert journeys
    for journey in journeys:
        result = CliRunner().invoke(main, ["knight", str(journey)])
        assert result.stdout == journey.with_name("expected").read_text(), journey


@pytest.mark.parametrize("cases", ["consensus", "rulings"])
def test_generated_journeys_give_their_true_output(corpus, request, cases):
    lines = (corpus / f"knight/{cases}.jsonl").read_text().splitlines()
    knight = request.getfixturevalue("knight")  # changes folder, so a relative corpus is read first
    for case in map(json.loads, lines):
        result = knight(case["input"], case["files"])
        assert (result.exit_code, result.stdout) == (0, case["expected"]), case
