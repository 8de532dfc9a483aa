import pytest
from playwright.sync_api import expect

from tests.browser.party import press


def pick_example(page, name):
    page.get_by_role("button", name=name).click()


@pytest.mark.parametrize("scripts", [True, False])
def test_back_returns_to_each_earlier_story_and_refusal(party, scripts):
    party.excuse("400")
    page = party.device(java_script_enabled=scripts)
    page.goto("/knight")
    page.set_input_files("#file", {"name": "mine.txt", "mimeType": "text/plain", "buffer": b"9 1 0 0 0\n8 8"})
    press(page, "Set out")
    expect(page.locator(".verdict")).to_contain_text("rescued after 2 events")
    page.fill("#journey", "oops")
    press(page, "Set out")
    expect(page.get_by_role("alert")).to_contain_text("oops")
    pick_example(page, "The frog")
    expect(page.locator(".verdict")).to_contain_text("The quest fails")

    page.go_back()
    expect(page.get_by_role("alert")).to_contain_text("oops")
    page.go_back()
    expect(page.locator(".verdict")).to_contain_text("rescued after 2 events")


def test_back_returns_to_a_run_even_after_the_cookie_has_changed(party):
    page = party.device()
    page.goto("/circles")
    pick_example(page, "Crossroads")
    run = page.locator(".run .eyebrow").text_content()
    page.goto("/quiz/new")
    page.fill("#name", "Ana")
    press(page, "Start the show")
    page.wait_for_url("/quiz")

    page.go_back()
    page.go_back()

    expect(page.locator(".run .eyebrow")).to_have_text(run)


def test_an_example_uses_the_typed_seed_and_name_and_enter_plays_the_typed_board(party):
    page = party.device()
    page.goto("/circles")
    page.fill("#seed", "5")
    page.fill("#lastname", "Lee")
    pick_example(page, "The ring")
    expect(page.locator(".run")).to_contain_text("seed 5")
    expect(page.locator(".run")).to_contain_text("HW2LeeOutfile.txt")

    page.fill("#board", "2\n2\n1 2\n2 1")
    page.press("#seed", "Enter")

    expect(page.locator(".run")).to_contain_text("2 circles · 2 arrows · seed 5")
