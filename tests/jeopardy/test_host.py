import pytest
from msgspec.structs import replace

from app.rules.jeopardy import audience, moves, review
from app.rules.jeopardy.standings import outcomes, why_unranked
from app.rules.refusal import Refused
from tests.jeopardy.table import RIGHT, Table, deal_from, questions


def test_overturning_a_2800_daily_double_moves_the_score_by_5600(table):
    for value in (1000, 1000, 800):
        table.earn(Ana=value)
    clue = table.pick(daily_double=True)
    table.wager("Ana", "$2,800")
    table.answer("Ana", "B")
    assert table.scores["Ana"] == 0
    table.host(moves.Correct, clue, "accept", "b")
    assert table.scores["Ana"] == 5600
    assert "accepted B" in table.view("Bo").notice


def test_the_first_acceptable_answer_wins_and_later_attempts_are_taken_back(table):
    clue = table.pick(400)
    table.miss("Ana")
    table.miss("Bo")
    table.get_right("Cy")
    table.host(moves.Correct, clue, "accept", "C")
    assert (table.scores, table.in_control) == ({"Ana": -400, "Bo": 400, "Cy": 0}, "Cy")


def test_voiding_takes_back_all_that_a_clue_won_and_lost_until_it_is_undone(table):
    clue = table.pick(400)
    table.miss("Ana")
    table.get_right("Cy")
    table.host(moves.Correct, clue, "void")
    assert set(table.scores.values()) == {0}
    table.host(moves.Correct, clue, "undo")
    assert table.scores == {"Ana": -400, "Bo": 0, "Cy": 400}


def test_a_clue_in_play_cannot_be_corrected(table):
    clue = table.pick(400)
    with pytest.raises(Refused, match="has been played"):
        table.host(moves.Correct, clue, "accept", "B")


def test_everyone_with_an_accepted_final_answer_wins_and_the_tie_it_makes_is_shared(table):
    table.play_final(Ana=(500, RIGHT), Bo=(500, "B"), Cy=(100, "B"))
    table.until("over")
    table.host(moves.Correct, table.game.deal.final, "accept", "B")
    assert (table.phase, table.winners, table.scores["Cy"]) == ("over", ["Ana", "Bo"], 100)


def test_accepting_a_tie_break_answer_changes_the_winner(table):
    table.play_final(Ana=(500, RIGHT), Bo=(500, RIGHT), Cy=(0, RIGHT))
    table.miss("Bo")
    table.until("over")
    table.host(moves.Correct, table.game.clue, "accept", "B")
    assert table.winners == ["Bo"]


def test_a_typed_score_an_empty_seat_or_a_typed_seed_leaves_a_game_unranked(table):
    assert why_unranked(table.game) is None
    table.host(moves.SetScore, "−$1,200", seat=1)
    assert (table.scores["Bo"], why_unranked(table.game)) == (-1200, "the host typed a score")
    assert why_unranked(Table(["Ana", "Bo"]).game) == "a seat was empty"
    assert (
        why_unranked(Table(dealt=replace(deal_from(questions()), seed_typed=True)).game)
        == "its seed was typed"
    )


def test_skipping_a_clue_costs_the_answering_player_nothing(table):
    table.pick(400)
    table.win_buzz("Ana")
    table.host(moves.Skip)
    assert (table.phase, table.scores["Ana"]) == ("reveal", 0)


def test_removing_the_answering_player_reopens_the_buzzers_for_the_rest(table):
    table.earn(Ana=200)
    table.pick(400)
    table.win_buzz("Ana")
    table.host(moves.Remove, seat=0)
    assert (table.phase, table.may_buzz()) == ("reading", ["Bo", "Cy"])
    assert table.in_control != "Ana"
    table.host(moves.EndGame)
    assert [outcome.name for outcome in outcomes(table.game)] == ["Bo", "Cy"]


def test_the_host_can_rearrange_the_lobby():
    table = Table(start=False)
    table.host(moves.MoveLeft, seat=2)
    table.host(moves.Remove, seat=0)
    table.do(moves.Join("Dee", by="Dee"))
    assert list(table.scores) == ["Dee", "Cy", "Bo"]


def test_a_pass_moves_a_seat_and_its_score_once(table):
    table.earn(Ana=200)
    table.host(moves.HandOver, "PASS", seat=0)
    with pytest.raises(Refused, match="wrong, used or out of date"):
        table.do(moves.Claim("GUESS", by="New phone"))
    table.do(moves.Claim("PASS", by="New phone"))
    assert (table.view("New phone").mover.score, table.game.seats_of("Ana")) == (200, ())
    with pytest.raises(Refused, match="wrong, used or out of date"):
        table.do(moves.Claim("PASS", by="Third phone"))


def test_a_pass_lapses_after_ten_minutes():
    table = Table(start=False)
    table.host(moves.HandOver, "PASS")
    table.wait(600_001)
    with pytest.raises(Refused, match="out of date"):
        table.do(moves.Claim("PASS", by="New laptop"))


def test_the_review_counts_answers_buzzes_reactions_and_coryat(table):
    table.pick(400)
    table.until("buzzing")
    table.wait(300)
    table.buzz("Ana")
    table.wait(40)
    table.buzz("Bo")
    table.until("answering")
    table.answer("Ana", "B")
    table.until("buzzing")
    table.wait(100)
    table.get_right("Bo")
    table.pick(daily_double=True)
    table.wager("Bo", 900)
    table.answer("Bo", "B")
    table.play_final(Ana=(2000, RIGHT), Bo=(0, RIGHT), Cy=(0, "C"))
    table.until("over")
    figures = [
        (r.right, r.wrong, r.buzzes_won, r.median_reaction_ms, r.coryat) for r in review.records(table.game)
    ]
    assert figures == [(1, 1, 1, 300, -400), (2, 1, 1, 220, 400), (0, 1, 0, None, 0)]
    lines = [clue.scores for clue in review.played_clues(table.game)]
    assert lines == [(-400, 400, 0), (-400, -500, 0), (1600, -500, 0)]


def test_a_daily_double_counts_at_face_value_for_coryat(table):
    table.earn(Ana=200)
    clue = table.pick(daily_double=True)
    table.wager("Ana", 5)
    table.answer("Ana", RIGHT)
    assert review.coryat(table.game, 0) == 200 + table.game.deal.value(clue)


def test_a_clue_skipped_after_a_miss_counts_for_nobody(table):
    table.pick(400)
    table.miss("Ana")
    table.host(moves.Skip)
    assert (table.scores["Ana"], audience.prizes(table.game), why_unranked(table.game)) == (0, (), None)
    assert review.played_clues(table.game)[0].skipped


def test_a_host_who_plays_is_unranked_by_a_correction_until_it_is_withdrawn():
    table = Table(["Host"], bots=["rookie", "rookie"])
    table.to_final()
    table.wager("Host", 1000)
    table.until("final-clue")
    table.answer("Host", "B")
    table.until("over")
    table.host(moves.Correct, table.game.deal.final, "accept", "B")
    assert why_unranked(table.game) == "a host who was playing corrected it"
    table.host(moves.Correct, table.game.deal.final, "undo")
    assert why_unranked(table.game) is None


def test_a_host_who_plays_is_unranked_by_skipping_their_own_miss_away():
    table = Table(["Host", "Bo", "Cy"])
    table.pick(200)
    table.host(moves.Skip)
    assert why_unranked(table.game) is None
    table.pick(400)
    table.miss("Host")
    table.host(moves.Skip)
    assert why_unranked(table.game) == "a host who was playing corrected it"


def test_an_early_end_is_unranked_but_cutting_the_finals_reveal_short_is_not(table):
    table.earn(Ana=200)
    table.host(moves.EndGame)
    assert why_unranked(table.game) == "the host ended it early"
    whole = Table()
    whole.play_final(Ana=(500, RIGHT), Bo=(0, RIGHT), Cy=(0, RIGHT))
    whole.host(moves.EndGame)
    assert (why_unranked(whole.game), whole.scores["Ana"]) == (None, 500)


def test_a_typed_score_is_filed_under_the_clue_it_followed_even_if_nobody_answered_that(table):
    table.earn(Ana=-200)
    table.pick(400)
    table.until("board")
    table.host(moves.SetScore, "0", seat=0)
    table.earn(Bo=600)
    clues = review.played_clues(table.game)
    assert [clue.scores[0] for clue in clues] == [-200, 0, 0]
    assert [len(clue.typed_after) for clue in clues] == [0, 1, 0]
    assert [len(clue.typed_since) for clue in clues] == [1, 1, 0]
    table.host(moves.Correct, clues[0].id, "void")
    assert "typed since then still stand" in table.view("Bo").notice


def test_passes_for_different_seats_work_side_by_side(table):
    for token, seat in (("FIRST", 0), ("AGAIN", 0), ("SECOND", 1), ("ROLE", None)):
        table.host(moves.HandOver, token, seat=seat)
    for token in ("FIRST", "SECOND", "ROLE"):
        table.do(moves.Claim(token, by=token))
    assert (table.game.seats_of("FIRST"), table.game.seats_of("SECOND"), table.game.host) == (
        (0,),
        (1,),
        "ROLE",
    )
    with pytest.raises(Refused, match="wrong, used or out of date"):
        table.do(moves.Claim("AGAIN", by="A latecomer"))


def test_a_seated_player_cannot_use_a_pass_for_a_second_seat_and_does_not_spend_it(table):
    table.host(moves.HandOver, "PASS", seat=0)
    with pytest.raises(Refused, match="already has a seat"):
        table.do(moves.Claim("PASS", by="Bo"))
    table.do(moves.Claim("PASS", by="New phone"))
    table.do(moves.Claim("PASS", by="New phone"))  # a double click
    assert (table.game.seats_of("Bo"), table.game.seats_of("New phone")) == ((1,), (0,))
