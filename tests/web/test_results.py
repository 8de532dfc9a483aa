"""What a finished game leaves behind: its review, its spreadsheet, and its rows on the leaderboard."""

import csv
import re
from io import StringIO

import pytest
from sqlalchemy import event, text

from app.live import blocking, people, seating
from app.live.changes import play
from app.rules.jeopardy import moves
from app.rules.names import assigned_name
from app.store.database.connection import db, on_sqlite
from app.store.play import games, results, rooms
from tests.web.party import Party
from tests.web.person import Person
from tests.web.test_leaderboard import DAY, record


def browser_of(person):
    with person.client.session_transaction() as session:
        return session["browser"]


def change(party, step):
    with party.app.app_context():
        blocking.change(party.code, step)


def rename(party, old, new):
    change(party, people.rename(party.room.game.host, old, new))


def remove(party, name):
    change(party, people.remove(moves.Remove(by=party.room.game.host), name))


def leave(party, person):
    change(party, people.leave(browser_of(person), ""))


def close(party):
    with party.app.app_context():
        blocking.close_room(party.code)


def sheet(party):
    """The spreadsheet's rows, by name."""
    download = party.host.client.get(f"{party.review}.csv").data.decode("utf-8-sig")
    return {row["Name"]: row for row in csv.DictReader(StringIO(download))}


def cells(party, *columns):
    return {name: tuple(row[column] for column in columns) for name, row in sheet(party).items()}


def own_rows(person, path="/leaderboard"):
    return re.findall(r'<th scope="row">([^<]*) <span class="badge you">you', person.open(path).html)


def end(party):
    party.finish()
    party.review = f"/review/{party.room.game_id}"
    return party


@pytest.fixture
def night(lobby):
    """One $200 clue. Bo misses and Ana is right; in the audience Dee and Eve are right, and Fay is not."""
    lobby.fans = [lobby.join(name) for name in ("Dee", "Eve", "Fay")]
    lobby.clue = lobby.start().pick()
    lobby.until("buzzing")
    lobby.miss = lobby.wrong
    for fan, choice in zip(lobby.fans, (lobby.right, lobby.right, lobby.miss), strict=True):
        lobby.act(fan, "vote", choice=choice)
    lobby.respond(lobby.players[1], right=False)
    lobby.respond(lobby.players[0])
    return end(lobby)


@pytest.fixture
def match(app, clock):
    """Ana and Cy are Team Star, and Bo and Di are Team Moon. Cy wins $200."""
    party = Party(app, clock, names=())
    change(party, seating.rearrange(party.room.game.host, 2, True))
    party.players = [party.join(name) for name in ("Ana", "Bo", "Cy", "Di")]
    party.start().pick()
    party.respond(party.players[2])
    return end(party)


def test_the_audience_outlives_its_room_and_follows_a_correction(night):
    close(night)
    page = night.fans[2].open(night.review).text
    assert "1st Dee 200 pts 1st Eve 200 pts 3rd Fay you 0 pts" in page
    assert "You came 3rd of 3" in page
    assert "3 of 5 got it right" in page
    assert (
        "1st Fay 200 pts"
        in night.host.post(f"{night.review}/correct", clue=night.clue, ruling=night.miss).text
    )
    assert cells(night, "Q1 right")["Fay"] == ("1",)
    night.host.post(f"{night.review}/correct", clue=night.clue, ruling="void")
    assert set(cells(night, "Q1 voided", "Right", "Wrong").values()) == {("", "0", "0")}


def test_the_spreadsheet_has_a_row_for_everyone_and_no_secret(night):
    assert cells(night, "Role", "Place", "Dollars", "Audience place", "Audience points", "Q1 right") == {
        "Ana": ("Player", "1", "200", "", "", "1"),
        "Cy": ("Player", "2", "0", "", "", ""),
        "Bo": ("Player", "3", "-200", "", "", "0"),
        "Dee": ("Audience", "", "", "1", "200", "1"),
        "Eve": ("Audience", "", "", "1", "200", "1"),
        "Fay": ("Audience", "", "", "3", "0", "0"),
    }
    question = night.room.game.question
    assert question.choices[question.answer] in sheet(night)["Dee"].values()
    served = str(sheet(night)) + night.host.open(night.review).html + night.host.open("/games").html
    assert not any(browser_of(person) in served for person in (night.host, *night.players, *night.fans))


def test_a_label_names_the_file_and_no_text_becomes_a_formula(night):
    change(night, people.set_house(night.room.game.host, label='=2B/"Zoë"'))
    rename(night, "Dee", "@SUM(A1)")
    assert sheet(night)["'@SUM(A1)"]["Game"] == '\'=2B/"Zoë"'
    link = night.host.open(night.review).link(r"/review/\w+\.csv")
    assert "2B-Zo%C3%AB-results-" in night.host.client.get(link).headers["Content-Disposition"]
    assert '=2B/"Zoë"' in night.host.page.text
    assert ".csv" not in night.players[0].open(night.review).html
    assert night.players[0].open(link).status == 403


def test_moderation_after_the_end_reaches_the_review_and_the_leaderboard(night):
    rename(night, "Ana", "Zoë")
    rename(night, "Dee", "Dora")
    remove(night, "Bo")
    remove(night, "Eve")
    assert list(sheet(night)) == ["Zoë", "Cy", "Removed player", "Dora", "Fay"]
    assert own_rows(night.players[0]) == ["Zoë"]
    assert own_rows(night.players[1]) == []
    with night.app.app_context():
        assert [len(results.search(name, 1)[0]) for name in ("zoe", "ana", "bo")] == [1, 0, 0]


def test_a_player_removed_during_the_game_is_not_named_in_its_review(party):
    party.pick()
    party.respond(party.players[1])
    remove(party, "Bo")
    assert "+$200 Removed player:" in party.host.open(end(party).review).text


@pytest.mark.parametrize("played", ["night", "match"])
def test_coming_and_going_after_the_end_rewrites_nothing(request, database_url, played):
    party = request.getfixturevalue(played)
    before, statements = sheet(party), []
    with party.app.app_context():
        event.listen(db.engine, "before_cursor_execute", lambda *call: statements.append(call[2]))
    party.join("Latecomer")
    for person in (party.players[0], *getattr(party, "fans", ())):
        leave(party, person)
    assert {sql.split()[1] for sql in statements if sql.startswith("UPDATE")} == {"rooms"}
    rename(party, "Latecomer", "Late")
    assert sheet(party) == before
    assert len(own_rows(party.players[0])) == 1


def test_a_place_handed_to_a_new_phone_after_the_end_can_still_be_moderated(night):
    phone = Person(night.app, "Dee")
    phone.open("/")
    change(night, people.offer_place(night.room.game.host, "Dee", "PASS"))
    change(night, seating.claim(moves.Claim("PASS", by=browser_of(phone))))
    rename(night, "Dee", "Dora")
    assert "1st Dora you 200 pts" in phone.open(night.review).text


def test_members_are_listed_with_their_team_and_all_own_its_row(match):
    change(match, seating.move_to_team(match.room.game.host, "Di", 0))  # for the next game
    rename(match, "Cy", "Cyrus")
    remove(match, "Bo")
    assert cells(match, "Team", "Dollars", "Team dollars", "Right") == {
        "Team Star": ("Team Star", "200", "", "1"),
        "Ana": ("Team Star", "", "200", "0"),
        "Cyrus": ("Team Star", "", "200", "1"),
        "Team Moon": ("Team Moon", "0", "", "0"),
        "Di": ("Team Moon", "", "0", "0"),
    }
    assert "Members: Ana , Cyrus" in match.host.open(match.review).text
    assert list(map(own_rows, match.players)) == [["Team Star"], [], ["Team Star"], ["Team Moon"]]


def test_a_host_finds_their_games_until_the_admin_takes_the_room_over(night, boss):
    def listed(person, path="/games"):
        return re.findall(r'href="(/review/\w+)"', person.open(path).html)

    first, phone = night.review, Person(night.app, "Console")
    phone.open("/")
    night.act(night.host, "rematch")
    change(night, play(moves.HandOver("PASS", by=night.room.game.host, console=True)))
    change(night, seating.claim(moves.Claim("PASS", by=browser_of(phone))))
    night.start().pick()
    night.respond(night.players[1])
    end(night)
    assert listed(night.host, "/") == listed(phone) == [night.review, first]
    assert "Bo won" in phone.page.text
    assert listed(night.players[0]) == []
    boss.post(f"/admin/rooms/{night.code}/host")
    assert (listed(night.host), listed(phone), listed(boss)) == ([], [], [night.review, first])
    assert night.host.open(f"{first}.csv").status == 403


def test_a_hosts_games_are_read_from_an_index_without_sorting(store):
    query = games._latest_of("host").limit(3).compile(db.engine, compile_kwargs={"literal_binds": True})
    if not on_sqlite():  # for so few rows, PostgreSQL would rather sort
        db.session.execute(text("SET LOCAL enable_sort = off"))
    plan = str(db.session.execute(text(f"EXPLAIN {'QUERY PLAN' if on_sqlite() else ''} {query}")).all())
    assert "ix_game_hosts_latest" in plan
    assert "TEMP B-TREE" not in plan


def play_quiz(person, **fields):
    person.open("/quiz/new")
    person.submit("new", **fields)
    for _ in range(6):
        person.post("/quiz/answer", choice="A")
        person.post("/quiz/skip")  # refused after a right answer


@pytest.mark.parametrize(("period", "page"), [("", 3), ("&period=today", 2)])
def test_the_leaderboard_jumps_to_your_row_past_practice_games_and_ties(app, clock, period, page):
    ana = Person(app, "Ana")
    play_quiz(ana, name="Ana")
    with app.app_context():
        score = results.best("quiz").score
        record(*[score + 1] * 25, at=clock.now - 2 * DAY)
        record(*[score] * 25, at=clock.now - 1, ranked=False)
        record(*[score] * 25, at=clock.now + 1)
    assert own_rows(ana, f"/leaderboard?game=quiz{period}") == []
    link = ana.page.link(r'/leaderboard\?[^"]*row=\d+').replace("&amp;", "&")
    assert re.search(rf"page={page}#row\d+$", ana.client.get(link).location)
    assert own_rows(ana, link) == ["Ana"]
    assert own_rows(Person(app, "Ana"), link) == []


@pytest.mark.parametrize("row", ["7", "x", "9" * 30])
def test_a_jump_to_a_row_that_is_gone_says_so(app, row):
    assert "no longer on this leaderboard" in Person(app, "").open(f"/leaderboard?row={row}").text


def test_the_admin_can_remove_an_owned_result(night):
    with night.app.app_context():
        results.remove(results.of_game(rooms.load(night.code).game_id)[0].id)
    rename(night, "Ana", "Anna")
    assert "Jump to" not in night.players[0].open("/leaderboard").text


def test_with_assigned_names_no_typed_one_reaches_the_quiz_shows_leaderboard(app):
    app.config["ASSIGN_NAMES"] = 1
    ana = Person(app, "Ana")
    assert 'name="name"' not in ana.open("/").html + ana.open("/quiz/new").html
    play_quiz(ana)
    play_quiz(ana, name="Rude")
    assert own_rows(ana) == [assigned_name(browser_of(ana))] * 2
