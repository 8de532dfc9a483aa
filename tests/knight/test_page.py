import re
from html import unescape
from io import BytesIO

import pytest

from app.web import simulations
from app.web.knight.intake import JOURNEYS

HAUNTED = "100 1 0 0 0\n15 132\n{},,"
HAUNTED_OUTPUT = (
    "HP=100, level=1, remedy=1, maidenkiss=0, phoenixdown=0, rescue=-1\n"
    "HP=93, level=1, remedy=1, maidenkiss=0, phoenixdown=0, rescue=1\n"
)


def paste(client, journey, **fields):
    return client.post("/knight", data={"journey": journey, **fields})


def upload(client, journey, **sides):
    files = [(BytesIO(data), name) for name, data in sides.items()]
    return client.post("/knight", data={"file": (BytesIO(journey.encode()), "mine.txt"), "side_files": files})


def boxes(page):
    found = re.findall(r'<textarea id="(\w+)"[^>]*>\n(.*?)</textarea>', page.text, re.DOTALL)
    return {name: unescape(text) for name, text in found}


def events_shown(page):
    positions = re.findall(r'id="event-(\d+)"', page.text)
    return int(positions[0]), int(positions[-1])


def walk(events):
    return f"100 1 0 0 0\n{'8 ' * events}"


@pytest.mark.parametrize("example", JOURNEYS)
def test_each_example_is_told_to_its_end_with_a_chart(client, example):
    assert f'value="{example}"' in client.get("/knight").text
    page = client.post("/knight", data={"example": example})
    assert page.status_code == 200
    assert re.search("rescue=[01]", page.text)
    assert "<polyline" in page.text


def test_only_the_offered_examples_can_be_chosen(client):
    assert client.post("/knight", data={"example": "../questions.txt"}).status_code == 404


def test_an_uploaded_journey_is_told_and_its_output_can_be_downloaded(client):
    page = upload(client, HAUNTED.format("./tc/spooks"), spooks=b"1\r\n7")
    assert "Type 2 takes 7" in page.text
    download = client.post("/knight", data={**boxes(page), "download": "1"})
    assert download.text == HAUNTED_OUTPUT
    assert download.headers["Content-Disposition"].startswith("attachment")


@pytest.mark.parametrize("send", [paste, upload])
def test_a_side_files_name_never_opens_a_file_on_the_server(client, tmp_path, send):
    (tmp_path / "ghost").write_text("1\n7")
    page = send(client, HAUNTED.format(tmp_path / "ghost"))
    assert page.status_code == 400
    assert "line 3: an event needs the ghost file" in page.text
    assert events_shown(page) == (1, 1)


def test_an_oversized_side_file_matters_only_when_needed(client):
    huge = b"1\n" + b" " * 200_000 + b"7"
    assert upload(client, "100 1 0 0 0\n15\nspooks,,", spooks=huge).status_code == 200
    assert "limit of 200,000" in upload(client, HAUNTED.format("spooks"), spooks=huge).text


def test_the_first_line_that_a_students_program_gets_wrong_is_marked(client):
    def compare(output):
        return paste(client, HAUNTED.format(""), ghost="1\n7", own_output=output).text

    assert "matches on every line" in compare(HAUNTED_OUTPUT)
    assert "should stop at line 2" in compare(HAUNTED_OUTPUT + "Done")
    assert 'id="event-2" class="card differs"' in compare(HAUNTED_OUTPUT.replace("93", "94"))


def test_a_long_story_opens_at_the_first_difference(client):
    output = paste(client, walk(350), download="1").text.splitlines()
    assert events_shown(paste(client, walk(350), own_output="\n".join(output[:200]))) == (201, 300)


@pytest.mark.parametrize(
    ("fields", "shown"), [({}, (1, 100)), ({"turn_to": 101}, (101, 200)), ({"event": 999}, (201, 250))]
)
def test_a_long_story_comes_a_page_at_a_time(client, fields, shown):
    assert events_shown(paste(client, walk(250), **fields)) == shown


def test_the_longest_journey_makes_a_small_page_and_one_more_event_is_refused(client):
    page = paste(client, walk(100_000))
    assert "rescued after 100,000 events" in page.text
    assert len(page.data) < 400_000
    refused = paste(client, walk(100_001))
    assert refused.status_code == 400
    assert "limit of 100,000" in refused.text


def test_a_refused_journey_stays_in_its_box_as_text(client):
    journey = "100 1 0 0 0\n</textarea><script>"
    page = paste(client, journey)
    assert page.status_code == 400
    assert "<script>" not in page.text
    assert boxes(page)["journey"] == journey


def test_a_busy_server_says_to_try_again_and_keeps_the_journey(client, monkeypatch):
    monkeypatch.setattr(simulations, "WAIT_SECONDS", 0)
    with simulations.turn_to_simulate():
        page = paste(client, walk(3))
    assert page.status_code == 503
    assert "Try again" in page.text
    assert paste(client, **boxes(page)).status_code == 200


def test_a_journey_with_no_events_is_no_rescue(client):
    page = paste(client, walk(0), own_output="Done").text
    assert "the journey has no events" in page
    assert "Your output should be empty" in page
    assert "is rescued" not in page


def test_an_uploaded_journey_uses_the_pasted_boxes_and_says_so(client):
    file = (BytesIO(HAUNTED.format("spooks").encode()), "mine.txt")
    page = paste(client, "", file=file, ghost="1\n7", own_output=HAUNTED_OUTPUT).text
    assert "matches on every line" in page
    assert "ghost file was not uploaded" in page


def test_a_pasted_journey_prefers_an_uploaded_side_file_to_the_box(client):
    page = paste(client, HAUNTED.format("spooks"), ghost="1\n9", side_files=(BytesIO(b"1\n7"), "spooks"))
    assert "Type 2 takes 7" in page.text
    assert boxes(page)["ghost"] == "1\n7"


def test_an_example_keeps_the_output_to_compare(client):
    assert boxes(paste(client, "", example="doomed.txt", own_output="Mine"))["own_output"] == "Mine"


@pytest.mark.parametrize("fault", ["long journey", "long upload"])
def test_a_refusal_keeps_every_box(client, fault):
    typed = {"journey": walk(3), "ghost": "1\n7", "asclepius": "0\n0", "merlin": "0", "own_output": "Mine"}
    too_long = walk(500_000)
    if fault == "long journey":
        typed["journey"] = too_long
        page = paste(client, **typed)
    else:
        page = paste(client, **typed, file=(BytesIO(too_long.encode()), "mine.txt"))
    assert "limit of 1,000,000" in page.text
    assert boxes(page) == typed
