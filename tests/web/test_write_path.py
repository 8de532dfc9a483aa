"""Moves while the database is slow, failing, or has just come back with the server."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from threading import Event

import pytest

from app import create_app
from app.live import writer
from app.rules.jeopardy.clock import next_due
from app.store.database.connection import DatabaseBusy, writing
from app.store.play import rooms
from tests.conftest import close_database
from tests.server import wait_until
from tests.web.party import Party
from tests.web.streams import news


class Gate:
    """Holds commits back, and lets posts queue up behind them in a known order."""

    def __init__(self, app, pool):
        self.hub, self.pool = app.extensions["hub"], pool
        self.opened, self.arrivals = Event(), 0

    def post(self, person, action, **fields):
        path, hidden = person.form(action)
        before = self.arrivals
        reply = self.pool.submit(person.client.post, path, data=hidden | fields, headers={"X-Live": "1"})
        wait_until(lambda: self.arrivals > before)
        return reply


@pytest.fixture
def busy_database(app, monkeypatch):
    @contextmanager
    def busy_database():
        with ThreadPoolExecutor() as pool, monkeypatch.context() as patch:
            gate, commit, commit_soon = Gate(app, pool), writer.commit, app.extensions["hub"].commit_soon

            def count(live):
                commit_soon(live)
                gate.arrivals += 1

            patch.setattr(writer, "commit", lambda *arguments: gate.opened.wait() and commit(*arguments))
            patch.setattr(gate.hub, "commit_soon", count)
            try:
                yield gate
            finally:
                gate.opened.set()

    return busy_database


@pytest.fixture
def restart(app):
    """Gives the party a new server on the same database."""
    started = []

    def restart(party):
        app.extensions["hub"].close()
        started.append(
            create_app({name: app.config[name] for name in ("HOME", "DATABASE_URL", "ADMIN_PASSWORD")})
        )
        for person in (party.host, *party.players):
            person.client.application = started[-1]

    yield restart
    for each in started:
        each.extensions["hub"].close()
        close_database(each)


def ana_is_answering(party):
    party.pick()
    party.until("buzzing")
    party.act(party.players[0], "buzz")
    return party.players[0]


@pytest.mark.parametrize(("away_ms", "phase"), [(1, "answering"), (6000, "answering"), (8000, "paused")])
def test_a_restart_costs_the_answering_player_nothing(party, clock, restart, away_ms, phase):
    ana = ana_is_answering(party)
    path, form = ana.form("answer")
    clock.now += away_ms
    restart(party)
    assert (ana.reload().phase, ana.page.scores["Ana"]) == (phase, 0)
    if phase == "paused":
        ana.submit("resume")
        path, form = ana.form("answer")
    clock.now += 6999
    assert ana.post(path, **form, choice=party.right).scores["Ana"] == 200


def test_a_frozen_server_costs_the_answering_player_nothing(party, clock, listen):
    ana = ana_is_answering(party)
    events = listen(party.host, f"{party.path}/events")
    news(events)
    clock.now += 9000
    assert news(events)["@phase"] == "paused"
    assert ana.reload().scores["Ana"] == 0


def test_an_answer_counts_from_its_arrival_however_long_the_database_takes(party, clock, busy_database):
    ana, letter = ana_is_answering(party), party.right
    party.host.open(party.path)
    clock.now = next_due(party.room.game) - 100
    with busy_database() as gate:
        gate.post(party.host, "pause")
        reply = gate.post(ana, "answer", choice=letter)
        clock.now += 200
    assert (reply.result().status_code, ana.reload().scores["Ana"]) == (204, 200)


def test_the_finals_wagers_and_answers_count_from_their_arrival(party, clock, busy_database):
    party.to_final()
    for action, fields in (("wager", {"wager": "300"}), ("answer", {"choice": party.right})):
        for person in party.players:
            person.open(party.path)
        clock.now = next_due(party.room.game) - 100
        with busy_database() as gate:
            for person in party.players:
                gate.post(person, action, **fields)
            clock.now += 200
    assert party.finish().scores == {"Ana": 300, "Bo": 300, "Cy": 300}


def test_the_earlier_press_wins_although_both_wait_for_the_database(party, clock, busy_database):
    ana, bo, _ = party.players
    party.pick()
    party.until("buzzing")
    clock.now += 500
    for person in (ana, bo):
        person.open(party.path)
    with busy_database() as gate:
        gate.post(ana, "buzz", pressed_at=clock.now)
        clock.now += 100
        gate.post(bo, "buzz", pressed_at=clock.now - 130)
        clock.now += 1000
    assert "Bo is answering" in ana.reload().text


def test_a_failed_commit_shows_no_page_of_any_room_a_move_that_was_not_stored(
    app, party, clock, listen, busy_database, monkeypatch
):
    parties = [party, Party(app, clock).start(), Party(app, clock).start()]
    streams = [listen(each.host, f"{each.path}/events") for each in parties]
    assert [news(events)["@phase"] for events in streams] == ["board"] * 3
    stored = [each.room.game.phase for each in parties]

    @contextmanager
    def failing_at_the_end():
        with writing():
            yield
            raise DatabaseBusy

    for each in parties:
        each.host.open(f"{each.path}/host")
    with monkeypatch.context() as patch:
        patch.setattr(writer, "writing", failing_at_the_end)
        with busy_database() as gate:
            replies = [gate.post(each.host, "end") for each in parties]
    assert [reply.result().status_code for reply in replies] == [503] * 3
    assert [each.room.game.phase for each in parties] == stored
    for each, events in zip(parties, streams, strict=True):
        assert each.host.open(each.path).phase == "board"
        each.control("pause")
        phases = iter(lambda events=events: news(events).get("@phase"), "paused")
        assert set(phases) <= {None}


def test_one_rooms_fault_does_not_fail_the_rooms_that_share_its_commit(
    app, party, clock, busy_database, monkeypatch
):
    first, faulty, sound = party, Party(app, clock).start(), Party(app, clock).start()
    save = rooms.save
    app.testing = False  # so that the fault becomes a page
    monkeypatch.setattr(rooms, "save", lambda old, new: 1 / 0 if old.code == faulty.code else save(old, new))
    with busy_database() as gate:
        replies = [gate.post(each.host, "pause") for each in (first, faulty, sound)]
    assert [reply.result().status_code for reply in replies] == [204, 500, 204]
    assert [bool(each.room.game.pause) for each in (first, faulty, sound)] == [True, False, True]


def test_a_failed_commit_gives_the_player_their_time_again(party, clock, monkeypatch):
    ana, letter = ana_is_answering(party), party.right
    path, form = ana.form("answer")
    clock.now += 5000
    with monkeypatch.context() as patch:
        patch.setattr(writer, "commit", lambda batches, _: [DatabaseBusy() for _ in batches])
        assert ana.post(path, **form, choice=letter).status == 503
    ana.open(party.path)
    clock.now += 5000
    assert ana.post(path, **form, choice=letter).scores["Ana"] == 200


def test_mashing_the_buzzer_costs_one_commit_and_still_renews_the_lockout(party, clock):
    ana = party.players[0]
    party.pick()
    before = party.room
    opening = before.game.race.opens_at
    ana.open(party.path)
    for early in range(500, 0, -10):
        clock.now = opening - early
        ana.submit("buzz")
    assert party.room.version == before.version + 1
    clock.now = opening + 239
    assert "still locked out" in ana.submit("buzz").text
    clock.now = opening + 240
    assert ana.submit("buzz").phase == "answering"


@pytest.mark.usefixtures("store")
def test_a_write_inside_a_write_is_an_error():
    with writing(), pytest.raises(RuntimeError, match="do not nest"), writing():
        pass
