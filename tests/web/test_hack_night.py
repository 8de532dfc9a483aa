"""The audience, corrections, the review and rematches."""

import re

import pytest

from app.rules.jeopardy import audience
from tests.web.person import Person


def side_score(person, party):
    return int(re.search(r'data-side-score="(\d+)"', person.open(party.path).html)[1])


def test_the_audience_scores_privately_and_leaves_the_game_as_it_was(party):
    dee, eli = party.join("Dee"), party.join("Eli")
    party.pick()
    before = party.room
    party.act(dee, "vote", choice=party.right)
    party.act(eli, "vote", choice=party.wrong)
    assert "already in" in eli.post(f"{party.path}/vote", choice=party.right).text
    assert party.room.game == before.game
    assert side_score(dee, party) == 0  # until the reveal
    party.respond(party.players[0])
    assert (side_score(dee, party), side_score(eli, party)) == (200, 0)
    assert party.host.open(f"{party.path}/screen").text.count("50%") == 2
    party.finish()
    assert "Dee 200 pts Eli 0 pts" in party.host.open(f"{party.path}/screen").text


def test_a_full_audience_turns_the_next_person_away(party, monkeypatch):
    monkeypatch.setattr(audience, "MOST_MEMBERS", 1)
    party.join("Dee")
    assert "audience is full" in party.join("Eli").page.text
    assert "already called DEE" in party.join("DEE").page.text


def test_the_host_chooses_who_sits(lobby):
    dee = lobby.join("Dee")
    lobby.act(lobby.host, "to-audience", seat=0, player="Ana")
    assert list(lobby.act(lobby.host, "give-seat", name="Dee").scores) == ["Dee", "Bo", "Cy"]
    assert 'data-layout="player"' in dee.reload().html
    assert 'data-layout="audience"' in lobby.players[0].reload().html


def test_a_rematch_keeps_the_room_deals_new_questions_and_can_seat_the_audiences_best(party):
    dee = party.join("Dee")
    party.pick()
    party.act(dee, "vote", choice=party.right)
    party.respond(party.players[1], right=False)
    party.finish()
    page = party.host.submit("rematch", audience=1)
    assert (page.phase, page.path, page.scores) == ("lobby", party.path, {"Ana": 0, "Dee": 0, "Cy": 0})
    assert side_score(party.players[1], party) == 0


def test_rematches_repeat_no_question_while_the_bank_allows(party):
    seen = []
    for _ in range(12):
        for _ in range(3):
            clue = party.pick()
            party.control("skip")
            seen.append(party.room.game.deal.questions[clue].id)
        party.finish()
        party.host.submit("rematch")
        assert not set(seen) & {question.id for question in party.start().room.game.deal.questions}


@pytest.mark.parametrize("after_a_rematch", [False, True])
def test_a_correction_after_the_game_moves_the_result_and_flags_the_question(party, boss, after_a_rematch):
    ana, bo, _ = party.players
    clue = party.pick()
    ana_said, question = party.wrong, party.room.game.question
    party.respond(ana, right=False)
    party.respond(bo)
    review = party.play_out().link("/review/\\w+")
    if after_a_rematch:
        party.host.submit("rematch")
    assert "Only the host" in ana.post(f"{review}/correct", clue=clue, ruling=ana_said).text
    party.host.open(review)
    assert party.host.submit("correct", clue=clue, ruling=ana_said).scores == {"Ana": 200, "Bo": 0, "Cy": 0}
    assert re.search(r"1st Ana you won .* \$200 2nd Bo .* \$0 2nd Cy .* \$0", ana.open("/leaderboard").text)
    assert question.text in boss.open("/admin/flags").text


def test_the_review_holds_only_played_clues_and_outlives_its_room(app, party, boss):
    party.pick()
    party.respond(party.players[0])
    room = party.room
    reader = Person(app, "Reader")
    assert reader.open(f"/review/{room.game_id}").status == 404
    party.finish()
    boss.open("/admin/rooms")
    boss.submit("close")
    assert reader.open(party.path).status == 404
    text = reader.open(reader.open("/leaderboard").link("/review/\\w+")).text
    assert [question for question in room.game.deal.questions if question.text in text] == [
        room.game.question
    ]


def test_a_seat_and_the_hosts_role_move_to_another_device_with_a_pass(app, party):
    def claim(**seat):
        link = party.host.post(f"{party.path}/hand-over", back="host", **seat).link(r"[^\"]*claim\?pass=\w+")
        device = Person(app, "New device")
        device.open(link)
        device.submit("claim", **{"pass": link[-8:].lower()})
        return device

    assert 'data-mine="1"' in claim(seat=1).page.html
    assert "Bo’s seat moved to another device" in party.players[1].open(party.path).text
    assert claim().open(f"{party.path}/host").status == 200
    assert party.host.open(f"{party.path}/host").status == 403


def test_the_admin_recovers_a_lost_host(party, boss):
    boss.open("/admin/rooms")
    boss.submit("host")
    boss.submit("pause")
    assert party.players[0].open(party.path).phase == "paused"


def test_an_old_console_does_not_end_a_later_round(party):
    party.host.open(f"{party.path}/host")
    path, old_form = party.host.form("end-round")
    party.control("end-round")
    party.until("board")
    assert "already moved on" in party.host.post(path, **old_form).text
    assert party.host.open(party.path).phase == "board"


def test_an_old_console_does_not_end_the_rematch(party):
    party.host.open(f"{party.path}/host")
    path, old_form = party.host.form("end")
    party.finish()
    party.host.submit("rematch")
    party.start().host.post(path, **old_form)
    assert party.host.open(party.path).phase == "board"


def test_an_old_form_does_not_remove_whoever_has_that_seat_now(lobby):
    lobby.host.open(f"{lobby.path}/host")
    path, remove_cy = lobby.host.form("remove")
    lobby.act(lobby.host, "move-left")
    assert list(lobby.host.post(path, **remove_cy).scores) == ["Ana", "Cy", "Bo"]


def test_a_removed_player_is_told(party):
    party.control("remove")
    assert "The host removed a player" in party.players[2].open(party.path).text


def test_the_admin_sees_that_a_correction_was_withdrawn(party, boss):
    party.pick()
    party.control("skip")
    party.control("correct", ruling="void")
    party.control("correct", ruling="undo")
    assert "withdrew the correction" in boss.open("/admin/flags").text
