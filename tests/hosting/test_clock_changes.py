"""The server's clock is set back or forward while browsers hold cookies and forms."""

import time

import pytest
from flask.sessions import SecureCookieSessionInterface

from tests.page import Page

DAY = 86_400


@pytest.fixture
def set_clock(monkeypatch):
    """Moves the clock that signs and checks cookies and tokens, by so many seconds from the true time."""
    true_time = time.time
    return lambda seconds: monkeypatch.setattr(time, "time", lambda: true_time() + seconds)


def open_room(browser):
    token = Page(browser.get("/jeopardy/new").text).token
    return browser.post("/jeopardy/new", data={"name": "Ann", "csrf_token": token}).location, token


@pytest.mark.parametrize("seconds", [-60, -400 * DAY, 29 * DAY])
def test_a_seat_the_hosts_role_and_an_open_form_outlast_a_change_of_clock(seconds, app, set_clock):
    host = app.test_client()
    room, token = open_room(host)
    set_clock(seconds)
    assert host.post(f"{room}/start", data={"csrf_token": token, "bots": 1}).status_code == 303
    page = Page(host.get(room).text)
    assert page.phase == "board"
    assert host.get(f"{room}/host").status_code == 200


def test_a_cookie_still_expires(app, set_clock):
    host = app.test_client()
    room, _ = open_room(host)
    set_clock(31 * DAY)
    assert host.get(f"{room}/host").status_code == 403


def test_a_browser_counts_a_cookies_life_on_its_own_clock(app):
    host = app.test_client()
    open_room(host)
    assert host.get_cookie("buzzboard").max_age == 30 * DAY


def test_a_cookie_as_flask_signs_it_is_read_and_an_altered_one_is_not(app, client):
    room = client.post("/jeopardy/new").location
    with client.session_transaction() as session:
        cookie = SecureCookieSessionInterface().get_signing_serializer(app).dumps(dict(session))
    client.set_cookie("buzzboard", cookie)
    assert client.get(f"{room}/host").status_code == 200
    client.set_cookie("buzzboard", cookie.rpartition(".")[0] + ".altered")
    assert client.get(f"{room}/host").status_code == 403
