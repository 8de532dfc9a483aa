import json
from itertools import islice

import pytest

from app.live import stream
from app.store import rooms
from tests.web.party import Party


@pytest.fixture
def listen(app, monkeypatch):
    """Opens a person's stream. Each `next` gives an event's regions, or its name if it has no data."""
    monkeypatch.setattr(stream, "HEARTBEAT_SECONDS", 0.3)
    responses = []

    def events(response):
        for event in response.response:
            kind, _, rest = event.decode().partition(": ")
            yield json.loads(rest)["regions"] if kind == "data" else rest.split("\n")[0]

    def listen(person, path):
        responses.append(person.client.get(path))
        return events(responses[-1]) if responses[-1].status_code == 200 else responses[-1].status_code

    yield listen
    app.extensions["hub"].close()
    for response in responses:
        response.close()


def news(events):
    return next(event for event in islice(events, 50) if event != "heartbeat")


def test_an_event_carries_only_the_regions_that_changed(party, listen):
    party.pick()
    events = listen(party.host, f"{party.path}/events?screen")
    assert {"stage", "podiums", "status"} <= set(news(events))
    party.until("buzzing")
    changed = news(events)
    assert changed["@phase"] == "buzzing"
    assert not {"stage", "podiums"} & set(changed)


def test_the_timer_fires_a_watched_rooms_deadline(party, listen, clock):
    events = listen(party.host, f"{party.path}/events")
    assert news(events)["@phase"] == "board"
    clock.now += 30_000
    assert news(events)["@phase"] == "reading"


def test_an_audience_answer_wakes_no_stream(party, listen):
    dee = party.join("Dee")
    party.pick()
    events = listen(party.host, f"{party.path}/events?screen")
    news(events)
    party.act(dee, "vote", choice="A")
    assert next(events) == "heartbeat"


def test_a_name_stays_text_in_an_event(app, clock, listen):
    party = Party(app, clock, names=['<img src="x">\n\ndata: 1'])
    podiums = news(listen(party.host, f"{party.path}/events"))["podiums"]
    assert "&lt;img src=&#34;x&#34;&gt; data: 1" in podiums
    assert "<img" not in podiums


def test_the_last_streams_are_kept_for_players(app, party, listen):
    app.config["MAX_STREAMS"] = 8
    fans = [party.join(f"Fan {n}") for n in range(8)]
    assert [listen(fan, f"{party.path}/events") == 503 for fan in fans] == [False] * 7 + [True]
    assert [listen(player, f"{party.path}/events") == 503 for player in party.players] == [False, True, True]


def test_a_browsers_fifth_stream_sends_its_oldest_to_poll(party, listen):
    oldest, *_ = [listen(party.host, f"{party.path}/events") for _ in range(5)]
    assert "poll" in islice(oldest, 20)


def test_closing_a_room_tells_its_pages(party, listen, boss):
    events = listen(party.host, f"{party.path}/events")
    boss.post(f"/admin/rooms/{party.code}/close")
    assert "closed" in islice(events, 20)


def test_a_room_that_has_vanished_does_not_stop_anothers_clock(app, party, listen, clock):
    other = Party(app, clock).start()
    events, orphaned = (listen(each.host, f"{each.path}/events") for each in (party, other))
    assert news(events)["@phase"] == news(orphaned)["@phase"] == "board"
    with app.app_context():
        rooms.close(other.code)
    clock.now += 30_000
    assert news(events)["@phase"] in ("reading", "wager")
    assert "closed" in islice(orphaned, 20)
