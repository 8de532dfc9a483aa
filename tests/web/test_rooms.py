import re
from concurrent.futures import ThreadPoolExecutor

import pytest

from app.store.questions import banks
from tests.jeopardy.table import questions
from tests.web.party import Party
from tests.web.person import Person


def test_three_browsers_play_both_boards_and_the_final_to_a_winner(app, clock):
    party = Party(app, clock, read_time=0, reveal_time=0).start()
    ana, bo, cy = party.players
    while (phase := party.host.open(party.path).phase) != "final-wager":
        mover = party.players[party.room.game.control]
        if phase == "board":
            party.act(mover, "pick", clue=party.room.game.unplayed[0])
        elif phase == "wager":
            party.act(mover, "wager", wager="$5")
            party.act(mover, "answer", choice=party.right)
        else:
            party.respond(ana)
    assert len(party.room.game.played) == 60
    for person in party.players:
        party.act(person, "wager", wager="1,000")
    for person, letter in ((ana, party.right), (bo, party.right), (cy, party.wrong)):
        page = party.act(person, "answer", choice=letter)
    dealt = party.room.game.deal
    won = 54_000 - sum(dealt.value(clue) - 5 for clue in dealt.daily_doubles) + 1000
    assert (page.phase, page.scores) == ("over", {"Ana": won, "Bo": 1000, "Cy": -1000})
    assert "3rd" in page.text
    assert re.search(rf"1st Ana won .* \${won:,} 2nd Bo .* 3rd Cy", cy.open("/leaderboard").text)
    assert cy.open("/summary.txt").html == ""


def test_buttons_are_enabled_only_for_whoever_may_use_them(party):
    pickers = [len(person.open(party.path).enabled["clue"]) for person in (*party.players, party.host)]
    assert sorted(pickers) == [0, 0, 0, 30]
    party.pick()
    party.until("buzzing")
    assert party.act(party.players[1], "buzz").phase == "answering"  # the reply waited for the verdict
    assert [len(person.open(party.path).enabled["choice"]) for person in party.players] == [0, 4, 0]


def test_three_simultaneous_posts_give_exactly_one_winner(party):
    party.pick()
    party.until("buzzing")
    for person in party.players:
        person.open(party.path)
    with ThreadPoolExecutor() as pool:
        list(pool.map(lambda person: person.submit("buzz"), party.players))
    assert sorted(bool(person.reload().enabled["choice"]) for person in party.players) == [False, False, True]


def test_a_post_sent_twice_scores_once(party):
    ana = party.players[0]
    party.pick()
    party.until("buzzing")
    party.act(ana, "buzz")
    path, form = ana.form("answer")
    ana.post(path, **form, choice=party.right)
    page = ana.post(path, **form, choice=party.right)
    assert page.scores["Ana"] == 200
    assert "already moved on" in page.text


def test_typing_the_code_again_on_the_same_phone_restores_the_seat(party):
    ana = party.players[0]
    party.pick()
    party.respond(ana)
    for name in ("", "Annie"):
        ana.open("/")
        page = ana.submit("join", code=f" {party.code} ", name=name)
        assert page.scores == {"Ana": 200, "Bo": 0, "Cy": 0}
        assert 'data-mine="0"' in page.html


def test_typing_someone_elses_name_never_takes_their_seat(party):
    assert "already called ana" in party.join("ana").page.text
    assert 'data-mine="0"' in party.players[0].open(party.path).html


def test_the_big_screen_takes_no_seat_and_blocks_nothing(app, clock):
    party = Party(app, clock, names=["Ana"])
    screen = Person(app, "Projector")
    assert screen.open(f"{party.path}/screen").scores == {"Ana": 0}
    party.start().pick()
    party.respond(party.players[0])
    assert screen.reload().scores == {"Ana": 200}


def test_a_page_with_a_text_field_refreshes_only_at_its_deadline(party):
    for _ in range(2):
        party.until("board")
        party.control("end-round")
    party.until("final-wager")
    ana, bo, _ = party.players
    assert 'http-equiv="refresh" content="1"' in party.act(ana, "wager", wager="1777").html
    assert 'http-equiv="refresh" content="30"' in bo.open(party.path).html
    for path in (party.path, f"{party.path}/host", f"{party.path}/screen", f"{party.path}/frame"):
        assert not re.search(r"\b1,?777\b", party.host.client.get(path).text)


def test_fifty_questions_get_one_round_and_are_offered_it_if_two_were_asked_for(app):
    with app.app_context():
        bank = banks.add_bank("Classic", questions(categories=1, each=50)).id
    host = Person(app, "Host")
    assert "enough for one round" in host.post("/jeopardy/new", bank=bank).text
    page = host.post("/jeopardy/new", name="Ana", bank=bank, rounds=2)
    assert "11 missing" in page.text
    assert 'name="one_round"' in page.html
    assert host.submit("new", name="Ana", bank=bank, one_round=1).phase == "lobby"


def test_a_question_in_two_banks_is_dealt_once(app, clock):
    with app.app_context():
        twins = [banks.add_bank(name, questions(categories=13, each=5)).id for name in ("One", "Two")]
    dealt = Party(app, clock, names=[], bank=twins).room.game.deal
    assert len({question.text for question in dealt.questions}) == 64


def test_the_form_sets_categories_clocks_and_the_slot(app, clock):
    game = Party(app, clock, names=[], category=["space", "Art"], buzz_time="2.5", slot_minutes=5).room.game
    assert {"Space", "Art"} <= set(game.deal.headings)
    assert (game.settings.buzz_time, game.settings.slot_minutes, game.deal.rounds) == (2.5, 5, 1)


@pytest.mark.parametrize("typed", ["0", "-1", "nan", "inf", "soon"])
def test_an_impossible_time_is_refused(app, typed):
    page = Person(app, "Host").post("/jeopardy/new", buzz_time=typed)
    assert (page.status, "number of seconds" in page.text) == (422, True)


def test_one_click_on_the_home_page_starts_a_game_against_labelled_bots(app):
    visitor = Person(app, "Guest")
    visitor.open("/")
    page = visitor.submit("new", bots=1)
    assert (page.phase, len(page.scores), page.text.count(" bot")) == ("board", 3, 2)


def test_a_wrong_code_says_so_and_asks_again(app):
    page = Person(app, "Ana").post("/jeopardy/join", code="aaaa", name="Ana")
    assert (page.status, list(page.forms)) == (404, ["join"])
    assert "no room AAAA" in page.text
