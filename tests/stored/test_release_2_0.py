"""A backup written by release 2.0 (schema 0006, state format 2), with a board, typed answers and teams."""

RELEASE = "2.0"


def test_a_typed_clue_in_an_evenings_second_game_is_finished(returning, then):
    room = then["typing"]
    bo = returning(room["player"])
    assert bo.open(f"/jeopardy/{room['code']}").phase == "paused"
    bo.submit("resume")
    assert bo.submit("answer", text="Mount Kilimanjaro").scores == {"Ana": 0, "Bo": 100}
    assert 'data-side-score="100"' in returning(room["audience"]).open(bo.page.path).html
    assert "Ana 1 win $100" in returning(then["host"]).post(f"{bo.page.path}/end").text


def test_a_spoken_ruling_on_a_team_can_be_undone_and_the_removed_stay_out(returning, then):
    room, host = then["teams"], returning(then["host"])
    path = f"/jeopardy/{room['code']}"
    assert host.open(f"{path}/host").scores == {"Team Star": 200, "Team Moon": 0}
    assert host.submit("undo").scores == {"Team Star": 0, "Team Moon": 0}
    assert "Say your answer aloud" in returning(room["member"]).open(path).text
    assert "removed you" in returning(room["removed"]).open(path).text


def test_the_board_and_a_review_with_its_audience_remain_their_hosts(returning, then):
    host = returning(then["host"])
    assert "Its tallest" in host.open(f"/boards/{then['board']}").text
    assert then["review"] in host.open("/games").html
    page = host.open(then["review"])
    assert page.scores == {"Ana": 100, "Bo": 0}
    assert all(words in page.text for words in ("Class 2B", "Dee", "100 pts", "also accepted Kilimanjaro"))
