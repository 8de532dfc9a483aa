import re
from io import BytesIO
from urllib.parse import unquote

import pytest
from click.testing import CliRunner

from app.cli import main
from app.web import simulations
from app.web.circles import BOARDS

STICKY = "2\n4\n1 1\n1 1\n1 2\n2 1\n"


def play(client, **fields):
    return client.post("/circles", data=fields)


def download(page):
    name, report = re.search(r'download="(.*?)" href="data:[^,]*,(.*?)"', page.text).groups()
    return name, unquote(report)


@pytest.mark.parametrize("example", BOARDS)
def test_each_example_is_drawn(client, example):
    assert f'value="{example}"' in client.get("/circles").text
    assert 'class="board"' in play(client, example=example).text


def test_an_upload_offers_the_file_that_the_command_writes(client, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "HW2infile.txt").write_text(STICKY)
    CliRunner().invoke(main, ["circles", "--seed=5", "--lastname=Núñez"])
    page = play(client, file=(BytesIO(STICKY.encode("utf-16")), "mine.txt"), seed="5", lastname="Núñez")
    name, report = download(page)
    assert report == (tmp_path / name).read_text()


def test_ten_games_are_listed_and_the_first_shades_the_board(client):
    page = play(client, board=STICKY, seed="5").text
    games = re.findall(r'data-checks="(\d+) 1" data-walk="(.*?)"', page)
    assert len(games) == 10
    assert all(walk == "1 " * int(checks) + "2" for checks, walk in games)
    shades = list(map(float, re.findall(r'fill-opacity="(.*?)"', page)))
    assert shades == [1, round(1 / int(games[0][0]), 3)]


def test_a_board_in_pieces_has_its_parts_marked(client):
    page = play(client, board="3\n3\n1 2\n2 1\n2 3")
    assert re.findall(r'class="spot (part-\d)"', page.text) == ["part-0", "part-0", "part-1"]
    assert re.findall(r'between" data-arrow="(.*?)"', page.text) == ["2 3"]
    assert "not strongly connected" in download(page)[1]


def test_the_most_arrows_are_played_and_one_more_is_refused(client):
    arrows = "1 2\n2 1\n" * 50_000
    assert play(client, board=f"2\n100000\n{arrows}").text.count("data-arrow=") == 2
    refused = play(client, board=f"2\n100001\n{arrows}1 1")
    assert refused.status_code == 400
    assert "line 2: 100,001 arrows is over the limit of 100,000" in refused.text


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({}, "Choose a board file"),
        ({"board": "</textarea><script>\n1"}, "line 1: the number of circles must be a whole number"),
        ({"board": STICKY, "seed": "lucky"}, "The seed must be a whole number"),
        ({"board": STICKY, "lastname": '"><script>'}, "The last name goes into a file name"),
        ({"board": "2" * 1_000_001}, "limit of 1,000,000 characters"),
    ],
)
def test_bad_input_is_explained_and_stays_text(client, fields, message):
    page = play(client, **fields)
    assert page.status_code == 400
    assert message in page.text
    assert "<script>" not in page.text


def test_a_busy_server_says_to_try_again_and_still_serves_pages(client, monkeypatch):
    monkeypatch.setattr(simulations, "WAIT_SECONDS", 0)
    with simulations.turn_to_simulate():
        assert play(client, board=STICKY).status_code == 503
        assert client.get("/circles").status_code == 200
    assert play(client, board=STICKY).status_code == 200


def test_the_two_pages_share_one_rate_limit_that_spares_page_views(client):
    assert {play(client).status_code for _ in range(60)} == {400}
    assert client.post("/knight").status_code == 429
    assert client.get("/circles").status_code == 200


def test_a_refused_upload_keeps_the_pasted_board(client):
    page = play(client, board=STICKY, file=(BytesIO(b"2\n" * 500_001), "mine.txt"))
    assert "limit of 1,000,000" in page.text
    assert f"{STICKY}</textarea>" in page.text
