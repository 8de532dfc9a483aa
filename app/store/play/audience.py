"""A room's audience and its answers. They are rows of their own, so a vote never rewrites the game."""

from collections.abc import Mapping

from sqlalchemy import delete, insert, select

from app.rules.jeopardy.audience import Audience
from app.rules.jeopardy.game import Game
from app.store import clock
from app.store.database.connection import db
from app.store.models.games import MemberRow, VoteRow
from app.store.questions import feedback


def load(code: str, game_id: str, known: Audience, closed: tuple[int, ...]) -> Audience:
    """The votes on `closed` clues can no longer change, so they are taken from `known`."""
    connection = db.session.connection()
    members = select(MemberRow.browser, MemberRow.name).filter_by(code=code).order_by(MemberRow.joined_at)
    others = select(VoteRow.clue, VoteRow.browser, VoteRow.choice, VoteRow.said).where(
        VoteRow.game_id == game_id, VoteRow.clue.not_in(closed)
    )
    votes = {clue: known.votes_on(clue) for clue in closed}
    said = {clue: known.said_on(clue) for clue in closed}
    for clue, browser, choice, typed in connection.execute(others):
        votes.setdefault(clue, {})[browser] = choice
        if typed:
            said.setdefault(clue, {})[browser] = typed
    return Audience(dict(connection.execute(members).all()), votes, said)


def save_members(code: str, before: Mapping[str, str], after: Mapping[str, str]) -> None:
    connection, now = db.session.connection(), clock.now()
    if left := [browser for browser, name in before.items() if after.get(browser) != name]:
        connection.execute(delete(MemberRow).where(MemberRow.code == code, MemberRow.browser.in_(left)))
    if joined := [
        {"code": code, "browser": browser, "name": name, "name_key": name.casefold(), "joined_at": now}
        for browser, name in after.items()
        if before.get(browser) != name
    ]:
        connection.execute(insert(MemberRow), joined)


def save_votes(game_id: str, game: Game, before: Audience, after: Audience) -> None:
    for clue, votes in after.votes.items():
        known, said = before.votes_on(clue), after.said_on(clue)
        if votes is known:
            continue
        # Votes are only ever added, unless a place has been handed to another browser.
        new = dict(votes.items() - known.items())
        if moved := [browser for browser, _ in known.items() - votes.items()]:
            of_clue = (VoteRow.game_id == game_id, VoteRow.clue == clue)
            db.session.execute(delete(VoteRow).where(*of_clue, VoteRow.browser.in_(moved)))
        if not new:
            continue
        rows = [
            {"game_id": game_id, "clue": clue, "browser": b, "choice": c, "said": said.get(b, "")}
            for b, c in new.items()
        ]
        db.session.connection().execute(insert(VoteRow), rows)
        could_be_known = game.deal.seed_typed or game.settings.rehearsal
        if not (could_be_known or moved):
            feedback.count_answer(game.deal.questions[clue], *new.values())


def delete_votes(game_id: str) -> None:
    db.session.execute(delete(VoteRow).where(VoteRow.game_id == game_id))
