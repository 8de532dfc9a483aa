"""Chromium, made to look older than it is. `.ci/compat` checks the rest against the browsers' tables."""

import time

import pytest
from playwright.sync_api import expect

from tests.browser.party import reach, shows_score
from tests.server import wait_until

AS_SAFARI_14 = """
delete AbortSignal.timeout;
delete Array.prototype.at;
delete SubmitEvent.prototype.submitter;
delete HTMLFormElement.prototype.requestSubmit;
delete window.HTMLDialogElement;
window.webkitAudioContext = AudioContext;
window.AudioContext = window.GainNode = window.OscillatorNode = undefined;
const { supports } = CSS;
CSS.supports = (...test) => !test.join().includes("dvh") && supports(...test);
"""
SCRIPT = "**/static/phone.js*"


def safari_14(party, *size):
    page = party.device(*size)
    page.add_init_script(AS_SAFARI_14)
    return page


def test_safari_14_plays_by_the_live_script_with_sound(party):
    room = party.lobby()
    room.host.add_init_script(AS_SAFARI_14)
    room.host.reload()
    ana = room.join("Ana", safari_14(party))
    ana.click(".buzzer:enabled")
    expect(ana.locator(".buzzer")).to_contain_text("It works! Connection")
    assert ana.evaluate("document.documentElement.style.getPropertyValue('--vh')") == "6.4px"

    room.start().pick()
    room.play("Ana", right=True)

    shows_score(room.host, "Ana", 200)
    assert room.game.player(0).scripted
    expect(room.host.locator("#mute")).to_have_attribute("aria-pressed", "true")


def too_old(page):
    page.add_init_script("delete Promise.any")


def script_does_not_parse(page):
    page.route(SCRIPT, lambda route: route.fulfill(content_type="text/javascript", body="let a = @;"))


def script_is_lost(page):
    page.route(SCRIPT, lambda route: route.abort())


def script_never_comes(page):
    page.add_init_script("const wait = setTimeout; setTimeout = (then, ms) => wait(then, ms / 20)")
    page.route(SCRIPT, lambda route: None)


def script_stops_halfway(page):
    page.add_init_script("EventSource = undefined")


MISHAPS = [too_old, script_does_not_parse, script_is_lost, script_never_comes, script_stops_halfway]


@pytest.mark.parametrize("mishap", MISHAPS)
def test_a_page_without_its_script_refreshes_itself_and_plays_by_plain_forms(party, mishap):
    party.excuse("fallen back to plain forms", "unexpected token", "ERR_FAILED", "EventSource is not")
    room = party.lobby()
    ana = party.device()
    mishap(ana)
    ana.goto(room.path)
    ana.fill("#name", "Ana")
    ana.keyboard.press("Enter")
    expect(ana.locator(".buzzer:disabled")).to_contain_text("you will see the buzzers open late")
    assert "It works" not in ana.inner_text("main")
    room.phones["Ana"] = ana

    room.start().pick()
    ana.click(".buzzer[data-state=open]")
    reach(ana, "answering")
    room.answer(ana, right=True)

    shows_score(room.host, "Ana", 200)
    assert not room.game.player(0).scripted


def test_giving_up_on_the_script_does_not_cancel_a_tap_that_is_on_its_way(party):
    party.excuse("fallen back to plain forms", "ERR_FAILED")
    room = party.lobby("Ana").start()
    ana = room["Ana"]
    # Its patience runs out just after the form is sent, and the network is slow.
    ana.add_init_script(
        "const wait = setTimeout; setTimeout = (then) => {"
        "window.isWaiting = true; addEventListener('submit', () => wait(then, 100)); }"
    )
    ana.route(SCRIPT, lambda route: None)
    ana.route("**/pick", lambda route: (time.sleep(1), route.continue_()))
    ana.reload(wait_until="commit")
    wait_until(lambda: ana.evaluate("window.isWaiting"), seconds=15)
    turn = room.game.turn

    ana.click("[name=clue]:enabled", no_wait_after=True)

    wait_until(lambda: ana.wait_for_timeout(50) or room.game.turn != turn, seconds=15)


def test_a_browser_that_is_too_old_says_so_as_it_joins(party):
    party.excuse("fallen back to plain forms")
    room, ana = party.lobby(), party.device()
    too_old(ana)
    room.join("Ana", ana)
    assert not room.game.player(0).scripted


def test_the_practice_buzzer_does_not_say_that_it_works_when_the_server_is_out_of_reach(party):
    party.excuse("ERR_FAILED")
    ana = party.lobby("Ana")["Ana"]
    expect(ana.locator(".buzzer")).to_contain_text("Connection")
    ana.route("**/time", lambda route: route.abort())

    ana.click(".buzzer")

    expect(ana.locator(".buzzer small")).to_have_text("No connection")
