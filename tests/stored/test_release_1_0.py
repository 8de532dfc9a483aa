"""A backup written by release 1.0, with games under way, and the cookies of the people playing them."""

RELEASE = "1.0"


def test_a_clue_in_play_is_finished_by_the_same_player_and_audience(returning, then):
    room = then["answering"]
    ana = returning(room["player"])
    assert ana.open(f"/jeopardy/{room['code']}").phase == "paused"
    ana.submit("resume")
    assert ana.submit("answer", choice="A").scores == {"Ana": 200, "Bo": 0, "Sprocket": 0}
    assert 'data-side-score="200"' in returning(room["audience"]).open(ana.page.path).html


def test_a_final_keeps_the_wager_that_was_in(returning, then):
    room = then["in_the_final"]
    host = returning(room["host"])
    host.open(f"/jeopardy/{room['code']}")
    page = host.submit("resume")
    assert (page.phase, page.scores) == ("final-wager", {"Ana": 0, "Bo": 0, "Cy": 200})
    assert "Waiting for Bo and Cy" in page.text


def test_a_quiz_goes_on_from_its_second_try(returning, then):
    joe = returning(then["second_try"])
    assert joe.open("/quiz").enabled["choice"] == ["A", "C", "D"]
    assert joe.submit("answer", choice="A").scores == {"Joe": 60}


def test_results_and_a_corrected_review_remain(returning, then):
    reader = returning("")
    assert reader.open(f"/review/{then['review']}").scores == {"Ana": 200, "Bo": 0, "Cy": 0}
    assert "1st Ana won" in reader.open("/leaderboard").text
    assert reader.open("/summary.txt").html == "Old Timer 555610\n"
