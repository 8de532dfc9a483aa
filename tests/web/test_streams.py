from itertools import islice

from app.live import streams
from app.store.play import rooms
from tests.server import wait_until
from tests.web.party import Party
from tests.web.person import Person
from tests.web.streams import news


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


def test_an_audience_answer_reaches_only_the_voters_own_stream(party, listen):
    dee = party.join("Dee")
    party.pick()
    events = listen(party.host, f"{party.path}/events?screen")
    own = listen(dee, f"{party.path}/events")
    news(events), news(own)
    party.act(dee, "vote", choice="A")
    assert "Your answer is in" in news(own)["status"]
    party.control("pause")
    assert "will pause" in news(events)["status"]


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


def test_the_big_screen_gets_a_stream_when_onlookers_do_not(app, party, listen):
    app.config["MAX_STREAMS"] = 8
    fans = [party.join(f"Fan {n}") for n in range(8)]
    assert [listen(fan, f"{party.path}/events") for fan in fans][-1] == 503
    assert news(listen(Person(app, "Projector"), f"{party.path}/events?screen"))["@layout"] == "screen"


def test_strangers_who_ask_for_big_screens_cannot_take_the_players_streams(app, party, listen):
    app.config["MAX_STREAMS"] = 8
    assert [listen(Person(app, ""), f"{party.path}/events?screen") for _ in range(8)][-1] == 503
    assert news(listen(party.players[0], f"{party.path}/events"))["@layout"] == "player"


def test_a_stream_that_is_not_read_is_dropped(app, party, listen, monkeypatch):
    monkeypatch.setattr(streams, "HEARTBEAT_SECONDS", 0.05)
    app.config["MAX_STREAMS"] = 1
    unread = listen(party.host, f"{party.path}/events")
    wait_until(lambda: listen(party.players[0], f"{party.path}/events") != 503)
    assert len(list(unread)) == 1  # the test client takes the first event by itself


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
