"""A room's audience and its answers. They are rows of their own, so they never touch the game's state."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from sqlalchemy import Executable, bindparam, case, delete, func, insert, select

from app.rules.jeopardy import audience
from app.rules.jeopardy.lobby import NameTaken
from app.rules.question import LETTERS
from app.rules.refusal import Refused
from app.store import clock, feedback
from app.store.db import db
from app.store.models.games import MemberRow, VoteRow
from app.store.rooms import Room

# Built once, and run without the ORM: a clue may bring 500 votes.
_ON_CLUE = (VoteRow.game_id == bindparam("game_id")) & (VoteRow.clue == bindparam("clue"))
_MEMBERS = (
    select(MemberRow.browser, MemberRow.name, VoteRow.choice)
    .outerjoin(VoteRow, _ON_CLUE & (VoteRow.browser == MemberRow.browser))
    .where(MemberRow.code == bindparam("code"))
    .order_by(MemberRow.joined_at)
)
_MEMBER = _MEMBERS.where(MemberRow.browser == bindparam("browser"))
_POLL = select(VoteRow.choice, func.count()).where(_ON_CLUE).group_by(VoteRow.choice)
_VOTE = insert(VoteRow)


class Member(NamedTuple):
    name: str
    vote: int | None  # on the current clue


class Crowd:
    """The audience at one version of a room. Each part is queried when first needed, and by browser."""

    def __init__(self, room: Room) -> None:
        self.room = room
        self._first: tuple[str, Member | None] | None = None

    def member(self, browser: str) -> Member | None:
        """A request asks about one browser, and a room's streams about all: the second loads everyone."""
        if self._first is None:
            self._first = browser, self._load(_MEMBER, browser=browser).get(browser)
        return self._first[1] if browser == self._first[0] else self.members.get(browser)

    @cached_property
    def members(self) -> dict[str, Member]:
        """In order of arrival."""
        return self._load(_MEMBERS)

    @cached_property
    def poll(self) -> Counter[int]:
        return Counter(dict(self._rows(_POLL)))

    @cached_property
    def scores(self) -> dict[str, int]:
        return _scores(self.room.game_id, audience.prizes(self.room.game))

    @cached_property
    def ranking(self) -> list[str]:
        return sorted(self.members, key=lambda browser: -self.scores.get(browser, 0))

    @property
    def top(self) -> list[tuple[str, int]]:
        return [(self.members[b].name, self.scores.get(b, 0)) for b in self.ranking[: audience.TOP_SHOWN]]

    def _load(self, query: Executable, **more: str) -> dict[str, Member]:
        return {browser: Member(name, vote) for browser, name, vote in self._rows(query, **more)}

    def _rows(self, query: Executable, **more: str) -> Sequence[Any]:
        room = self.room
        if not room.game.has_audience:
            return ()
        where = {"code": room.code, "game_id": room.game_id, "clue": room.game.clue}
        return db.session.connection().execute(query, where | more).all()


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
    vote = {"game_id": room.game_id, "clue": game.clue, "browser": browser, "choice": choice}
    db.session.connection().execute(_VOTE, vote)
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
