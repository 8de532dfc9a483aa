"""A pasted 5 by 5 board, played to a winner in each of the three ways."""

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import PROJECTOR
from tests.browser.own_games import (
    add_seats,
    host_board,
    paste_board,
    phone_console,
    rule,
    sheet,
    type_answer,
)
from tests.browser.party import buzz, press, reach, says, shows_score, wager
from tests.server import wait_until

DAILY_DOUBLE = 6
ALL_BUT_IT = 5 * 1500 - 200


def wins(room, name, score):
    reach(room.host, "over")
    expect(room.host.locator(".winner h2")).to_have_text(name)
    shows_score(room.host, name, score)


def test_by_the_clocks_with_typed_answers(party):
    room = host_board(party, sheet(), reveal_time=0)
    ana, bo = room.join("Ana"), room.join("Bo")
    room.start()
    for clue in range(25):
        room.pick(clue)
        wager(ana, 1000) if clue == DAILY_DOUBLE else buzz(ana)
        type_answer(ana, f"what is {room.game.question.choices[0].upper()}?")
        wait_until(lambda clue=clue: clue in room.game.played)
    for player in (ana, bo):
        wager(player, 500)
    type_answer(ana, "answer 0.0")
    type_answer(bo, "answer 0.1")
    wins(room, "Ana", ALL_BUT_IT + 1000 + 500)


def test_aloud_with_phones_as_buzzers_and_a_phone_as_the_console(party):
    room = host_board(party, sheet(), pace="host")
    ana, bo, console = room.join("Ana"), room.join("Bo"), phone_console(room)
    room.start()
    for clue in range(25):
        console.click(f"[name=clue][value='{clue}']")
        if clue == DAILY_DOUBLE:
            wager(ana, 1000)
        else:
            console.get_by_role("button", name="Open the buzzers").dispatch_event("click")
            buzz(ana)
        says(console, "Ana is answering")
        answer = console.text_content(".answer b")
        assert answer not in room.host.content() + ana.content()
        console.keyboard.press("r")
        expect(room.host.locator(".answer b")).to_have_text(answer)
        console.get_by_role("button", name="Next").dispatch_event("click")
    reach(console, "interval")
    console.get_by_role("button", name="Next").click()
    for player in (ana, bo):
        wager(player, 500)
    type_answer(ana, "answer 0.0")
    type_answer(bo, "no idea")
    for suggestion in ("wrong", "right"):
        expect(console.locator(".suggestion")).to_contain_text(suggestion)
        rule(console, suggestion)
    console.get_by_role("button", name="Next").click()
    wins(room, "Ana", ALL_BUT_IT + 1000 + 500)


def test_aloud_with_no_phone_at_all_from_the_projectors_keyboard(party):
    room = host_board(party, sheet(), pace="host")
    screen = room.host

    def key(name, then):
        screen.wait_for_selector(f"[data-key='{name}']", state="attached")
        screen.keyboard.press(name)
        reach(screen, then)

    add_seats(screen, ["Red", "Blue"])
    room.start()
    for clue in range(25):
        screen.click(f"[name=clue][value='{clue}']")
        if clue == DAILY_DOUBLE:
            expect(screen.locator("[name=wager]")).to_be_focused()
            screen.keyboard.type("1000\n")
        else:
            key("2", "answering")
        expect(screen.locator(".answer")).to_have_count(0)
        key("s", "answering")
        expect(screen.locator(".answer")).to_be_visible()
        key("r", "reveal")
        key(" ", "board" if clue < 24 else "interval")
    screen.wait_for_timeout(300)  # any sooner, the same key would be taken for a bounce
    key(" ", "final-wager")
    for seat in (0, 1):
        expect(screen.locator(f"#wager25_for{seat}")).to_be_focused()
        screen.keyboard.type("500\n")
    reach(screen, "final-clue")
    screen.get_by_role("button", name="Close the answers").click()
    for ruling in ("wrong", "right"):
        rule(screen, ruling)
    key(" ", "over")
    wins(room, "Blue", ALL_BUT_IT + 1000 + 500)


def test_the_projectors_buttons_fade_when_the_mouse_is_still(party):
    room = party.game("Ana")
    expect(room.host.locator("#controls")).to_have_css("opacity", "0")
    room.host.mouse.move(5, 5)
    expect(room.host.locator("#controls")).to_have_css("opacity", "1")


def test_an_answer_that_is_typed_but_not_sent_in_time_counts(party):
    room = host_board(party, sheet(1, 1), answer_time=2)
    ana = room.join("Ana")
    wager(room.start().pick_daily_double(), 100)
    ana.fill("[name=text]", "answer 1.1")
    shows_score(ana, "Ana", 100)


@pytest.mark.parametrize("scripted", [True, False])
def test_a_second_tap_on_lock_it_in_cannot_land_on_an_answer(party, scripted):
    room = party.lobby()
    ana = room.join("Ana", party.device(java_script_enabled=scripted))
    room.start()
    ana.reload()
    room.pick_daily_double()
    ana.fill("[name=wager]", "100")
    press(ana, "Lock it in")
    ana.wait_for_selector("[name=choice]:enabled")
    assert (
        ana.locator(".clue form").evaluate(
            """(form) => {
          // A slow test finds the moment over, and makes the form appear again.
          form.getAnimations().length || form.replaceWith((form = form.cloneNode(true)));
          return getComputedStyle(form).pointerEvents;
        }"""
        )
        == "none"
    )
    room.answer(ana, right=True)
    shows_score(room.host, "Ana", 100)


def test_a_half_typed_wager_survives_a_pause(party):
    room = party.game("Ana", rounds=1)
    room.skip_to_the_final()
    room["Ana"].fill("[name=wager]", "400")
    press(room.host, "Pause")
    reach(room["Ana"], "paused")
    press(room.host, "Resume")
    expect(room["Ana"].locator("[name=wager]")).to_have_value("400")


def test_typing_past_the_deadline_presses_none_of_the_hosts_keys(party):
    laptop = party.device(PROJECTOR)
    board = paste_board(laptop, sheet(1, 1))
    room = party.open_room(laptop, "Ana", second_name="Bo", board=board, answer_time=0.5)
    wager(room.start().pick_daily_double(), 100)
    laptop.wait_for_selector("[name=text]:focus")
    laptop.keyboard.type("Neptune, an open pen and nine napkins", delay=60)
    reach(laptop, "reveal")
    assert (room.game.phase, room.game.pause) == ("reveal", None)


def test_space_is_the_next_cue_although_the_mouse_left_focus_on_a_button(party):
    room = host_board(party, sheet(), pace="host")
    room.join("Ana")
    room.start().host.click("[name=clue][value='0']")
    with room.console() as console:
        console.click("#seat0 > summary")
        console.get_by_label("An amount for Ana").fill("50")
        press(console, "Add")
        shows_score(console, "Ana", 50)
        console.keyboard.press(" ")
        reach(console, "buzzing")
