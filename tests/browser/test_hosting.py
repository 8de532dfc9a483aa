from playwright.sync_api import expect

from tests.browser.party import press, reach, says, shows_score


def test_the_host_chooses_who_sits_where(party):
    room = party.lobby("Ana", "Bo")
    podiums = room.host.locator("[data-name] span")

    press(room.host, "Move Bo left")
    expect(podiums).to_have_text(["Bo", "Ana"])
    room.host.get_by_role("button", name="To audience").last.click()
    expect(room["Ana"].locator("#side-score")).to_contain_text("in the audience")
    press(room.host, "Add a bot")
    expect(podiums).to_have_text(["Bo", "Sprocket"])
    press(room.host, "Give a seat")
    expect(podiums).to_have_text(["Bo", "Sprocket", "Ana"])
    expect(room["Ana"].locator(".buzzer")).to_contain_text("Try your buzzer")


def test_a_double_tap_sends_only_one_player_to_the_audience(party):
    room = party.lobby("Ana", "Bo")
    # In one call, so that a busy machine cannot stretch the gap between the taps.
    room.host.evaluate(
        "() => document.querySelectorAll('[action$=to-audience] button').forEach((b) => b.click())"
    )
    press(room.host, "Add a bot")
    expect(room.host.locator("[data-name] span")).to_have_count(2)
    expect(room.host.locator("[data-name=Bo]")).to_be_visible()


def test_a_pause_waits_for_the_clue_and_is_not_taken_for_a_wrong_answer(party):
    room = party.game("Ana")
    room.pick()
    reach(room.host, "buzzing")

    press(room.host, "Pause")
    says(room["Ana"], "The game will pause after this clue")
    room.play("Ana", right=False)

    says(room.host, "Paused")
    expect(room.host.locator("#status .wrong")).to_have_count(0)
    press(room["Ana"], "Resume")
    says(room.host, "Ana is wrong")


def test_the_host_skips_sets_a_score_removes_a_player_ends_the_game_and_calls_a_rematch(party):
    room = party.game("Ana", "Bo")
    ana, first_game = room["Ana"], room.game
    room.pick()
    press(room.host, "Skip")
    says(ana, "The host skipped a clue")

    with room.console() as console:
        party.excuse("409")  # the second click
        console.click("#seat0 > summary")
        console.get_by_label("An amount for Ana").fill("900")
        console.get_by_role("button", name="Add").dblclick()
        shows_score(console, "Ana", 900)
        says(ana, "The host set Ana’s score to $900")
    room.at_the_console("Ana", "Remove from the game", "Remove Ana")
    says(room["Bo"], "The host removed a player")
    room.at_the_console("End the game", "End it now")
    expect(room.host.locator(".winner h2")).to_have_text("Bo")

    press(room.host, "Rematch")
    says(room["Bo"], "You’re in!")
    assert room.game.deal != first_game.deal


def test_the_audience_plays_along_and_its_best_gets_a_seat_in_the_rematch(party):
    room = party.game("Ana", "Bo", "Cy", "Dee", "Eve")
    room.pick()
    for fan, right in (("Dee", True), ("Eve", False)):
        room.answer(room[fan], right=right)
        says(room[fan], "Your answer is in")
    expect(room.host.locator(".choices em")).to_have_count(0)

    room.play("Ana", right=True)
    expect(room.host.locator(".choices .right em")).to_have_text("50%")
    expect(room["Dee"].locator("[data-side-score]")).to_have_text("200 pts")
    expect(room["Eve"].locator("[data-side-score]")).to_have_text("0 pts")

    room.at_the_console("End the game", "End it now")
    expect(room.host.locator(".top-five li").first).to_have_text("Dee 200 pts")
    press(room.host, "Rematch with the audience’s best")
    expect(room["Dee"].locator(".buzzer")).to_contain_text("Try your buzzer")


def test_a_correction_is_shown_to_the_room_and_can_be_changed_in_the_review(party):
    room = party.game("Ana", "Bo")
    screen = room.host
    room.pick()
    room.play("Ana", right=False)
    room.play("Bo", right=True)
    anas_answer = room.game.question.choices[room.game.attempts[0].choice]

    room.at_the_console("That question was wrong", f"Accept “{anas_answer}”")
    says(room["Bo"], "The host accepted")
    shows_score(screen, "Ana", 200)
    shows_score(screen, "Bo", 0)

    room.at_the_console("End the game", "End it now")
    screen.get_by_text("Review the game").click()
    expect(screen.locator("h1")).to_have_text("Ana won")
    expect(screen.locator(".chart polyline")).to_have_count(2)
    screen.get_by_text("That question was wrong").click()
    press(screen, "Undo the correction")
    expect(screen.locator("h1")).to_have_text("Bo won")
    shows_score(room["Ana"], "Ana", -200)
