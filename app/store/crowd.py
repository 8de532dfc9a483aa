"""A room's audience and its answers. They are rows of their own, so they never touch the game's state."""

from collections import Counter
from functools import cached_property, lru_cache

from sqlalchemy import case, delete, func, select

from app.rules.jeopardy import audience
from app.rules.jeopardy.lobby import NameTaken
from app.rules.question import LETTERS
from app.rules.refusal import Refused
from app.store import clock, feedback
from app.store.db import db
from app.store.models.games import MemberRow, VoteRow
from app.store.rooms import Room


class Crowd:
    """The audience at one version of a room. Each part is queried when first needed, and by browser."""

    def __init__(self, room: Room) -> None:
        self.room = room

    @cached_property
    def names(self) -> dict[str, str]:
        """In order of arrival."""
        if not self.room.game.has_audience:
            return {}
        query = select(MemberRow.browser, MemberRow.name).where(MemberRow.code == self.room.code)
        return dict(db.session.connection().execute(query.order_by(MemberRow.joined_at)).all())

    @cached_property
    def votes(self) -> dict[str, int]:
        """On the current clue."""
        if not self.room.game.has_audience:
            return {}
        on_clue = (VoteRow.game_id == self.room.game_id, VoteRow.clue == self.room.game.clue)
        return dict(
            db.session.connection().execute(select(VoteRow.browser, VoteRow.choice).where(*on_clue)).all()
        )

    @cached_property
    def scores(self) -> dict[str, int]:
        return _scores(self.room.game_id, audience.prizes(self.room.game))

    @cached_property
    def ranking(self) -> list[str]:
        return sorted(self.names, key=lambda browser: -self.scores.get(browser, 0))

    @property
    def top(self) -> list[tuple[str, int]]:
        return [(self.names[b], self.scores.get(b, 0)) for b in self.ranking[: audience.TOP_SHOWN]]

    @property
    def poll(self) -> Counter[int]:
        return Counter(self.votes.values())


def name_of(room: Room, browser: str) -> str | None:
    member = db.session.get(MemberRow, (room.code, browser))
    return member.name if member else None


def named(room: Room, name: str) -> MemberRow | None:
    return db.session.scalar(select(MemberRow).filter_by(code=room.code, name_key=name.casefold()))


def admit(room: Room, browser: str, name: str) -> None:
    if named(room, name):
        raise NameTaken(name)
    present = db.session.scalars(select(func.count()).where(MemberRow.code == room.code)).one()
    if present >= audience.MOST_MEMBERS:
        raise Refused(
            f"The audience is full, at {audience.MOST_MEMBERS} people. You can still watch the big screen."
        )
    member = MemberRow(
        code=room.code, browser=browser, name=name, name_key=name.casefold(), joined_at=clock.now()
    )
    db.session.add(member)


def dismiss(room: Room, browser: str) -> None:
    db.session.execute(delete(MemberRow).filter_by(code=room.code, browser=browser))


def record_vote(room: Room, browser: str, choice: int) -> None:
    game = room.game
    if db.session.get(VoteRow, (room.game_id, game.clue, browser)):
        raise Refused("Your answer is already in.")
    db.session.add(VoteRow(game_id=room.game_id, clue=game.clue, browser=browser, choice=choice))
    if not game.deal.seed_typed:  # with a typed seed, the answers could be known
        feedback.count_answer(game.question, choice)


@lru_cache(maxsize=32)
def _scores(game_id: str, prizes: tuple[audience.Prize, ...]) -> dict[str, int]:
    """Safe to cache: a clue has a prize only once its voting has closed."""
    values = {p.clue * len(LETTERS) + choice: p.value for p in prizes for choice in p.choices}
    if not values:
        return {}
    won = case(values, value=VoteRow.clue * len(LETTERS) + VoteRow.choice, else_=0)
    query = select(VoteRow.browser, func.sum(won)).where(VoteRow.game_id == game_id).group_by(VoteRow.browser)
    return dict(db.session.connection().execute(query).all())
