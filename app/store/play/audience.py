"""A room's audience and its answers. They are rows of their own, so a vote never rewrites the game."""

from collections.abc import Mapping

from sqlalchemy import delete, insert, select

from app.rules.jeopardy.audience import Audience
from app.rules.jeopardy.board import Deal
from app.store import clock
from app.store.database.connection import db
from app.store.models.games import MemberRow, VoteRow
from app.store.questions import feedback

Votes = dict[int, dict[str, int]]


def load(code: str, game_id: str, closed: Votes) -> Audience:
    """`closed` holds votes that are known and can no longer change, which are not read again."""
    connection = db.session.connection()
    members = select(MemberRow.browser, MemberRow.name).filter_by(code=code).order_by(MemberRow.joined_at)
    others = select(VoteRow.clue, VoteRow.browser, VoteRow.choice).where(
        VoteRow.game_id == game_id, VoteRow.clue.not_in(closed)
    )
    votes = dict(closed)
    for clue, browser, choice in connection.execute(others):
        votes.setdefault(clue, {})[browser] = choice
    return Audience(dict(connection.execute(members).all()), votes)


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


def save_votes(game_id: str, deal: Deal, before: Votes, after: Votes) -> None:
    for clue, votes in after.items():
        known = before.get(clue, {})
        if len(votes) == len(known):  # votes are only ever added
            continue
        new = {browser: choice for browser, choice in votes.items() if browser not in known}
        rows = [{"game_id": game_id, "clue": clue, "browser": b, "choice": c} for b, c in new.items()]
        db.session.connection().execute(insert(VoteRow), rows)
        if not deal.seed_typed:  # with a typed seed, the answers could be known
            feedback.count_answer(deal.questions[clue], *new.values())


def delete_votes(game_id: str) -> None:
    db.session.execute(delete(VoteRow).where(VoteRow.game_id == game_id))
