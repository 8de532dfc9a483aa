"""Finished games, and the leaderboards that rank them."""

from collections import Counter
from collections.abc import Iterable, Sequence
from hashlib import blake2b
from importlib import import_module
from typing import Literal, NamedTuple

from sqlalchemy import ColumnElement, Select, delete, func, select, tuple_

from app.formats.questions.usable import clean
from app.store import clock
from app.store.database.connection import db, writing
from app.store.database.locks import wait_for_turn
from app.store.database.search_text import fold
from app.store.models.results import Owner, RemovedScore, Result, Tally

Board = Literal["quiz", "jeopardy"]
ALL_TIME = "all"
PAGE = 25


class Placed(NamedTuple):
    rank: int | None
    result: Result


class Own(NamedTuple):
    """A browser's results on one leaderboard, as their ids."""

    every: set[int]
    best: int
    latest: int


def record(results: Sequence[Result]) -> None:
    """Call inside `writing()`."""
    for result in results:
        result.day = clock.day_of(result.finished_at) if result.game_id else None
        result.searchable = fold(result.name)
    db.session.add_all(results)
    _tally(results, +1)


def amend(result: Result, *, name: str, score: int, won: bool, ranked: bool) -> None:
    """Call inside `writing()`."""
    result.name, result.searchable, result.won = name, fold(name), won
    if (score, ranked) != (result.score, result.ranked):
        _tally([result], -1)
        result.score, result.ranked = score, ranked
        _tally([result], +1)


def set_owners(result: Result, browsers: Iterable[str]) -> None:
    """Call inside `writing()`."""
    db.session.flush()  # a new result has no id until then
    db.session.execute(delete(Owner).where(Owner.result_id == result.id))
    db.session.add_all(Owner(result_id=result.id, browser=browser) for browser in browsers)


def owned_by(browser: str, period: str) -> dict[str, Own]:
    """By board. It is sorted here, or the database might walk a whole leaderboard in order to find them."""
    query = select(Result.id, Result.board, Result.day, Result.ranked, Result.score).join(Owner)
    boards: dict[str, dict[int, tuple[bool, int]]] = {}
    for id_, board, day, ranked, score in db.session.execute(query.where(Owner.browser == browser)):
        if period in (ALL_TIME, day):
            boards.setdefault(board, {})[id_] = (ranked, score)
    return {
        board: Own(set(merit), max(sorted(merit), key=merit.__getitem__), max(merit))
        for board, merit in boards.items()
    }


def locate(result_id: int, period: str) -> tuple[str, int] | None:
    """The board and the page that list a result. Unranked rows take up room too, so no tally can tell."""
    result = db.session.get(Result, result_id) if 0 < result_id < 2**31 else None
    if result is None or period not in (ALL_TIME, result.day):
        return None
    rows = select(func.count()).where(*_listed(result.board, period))
    is_earlier = tuple_(Result.finished_at, Result.id) < (result.finished_at, result.id)
    better = db.session.scalars(rows.where(Result.score > result.score)).one()
    earlier = db.session.scalars(rows.where(Result.score == result.score, is_earlier)).one()
    return result.board, (better + earlier) // PAGE + 1


def remove(result_id: int) -> Result | None:
    with writing():
        if result := db.session.get(Result, result_id, with_for_update=True):
            _tally([result], -1)
            db.session.delete(result)
            if result.board == "quiz":
                removed = RemovedScore(
                    result_id=result.id, fingerprint=fingerprint(result.name, result.score)
                )
                db.session.add(removed)
    return result


def fingerprint(name: str, score: int) -> str:
    return blake2b(f"{name} {score}".encode(), digest_size=12).hexdigest()


def of_game(game_id: str, *, lock: bool = False) -> Sequence[Result]:
    query = select(Result).where(Result.game_id == game_id).order_by(Result.seat)
    return db.session.scalars(query.with_for_update() if lock else query).all()


def best(board: Board) -> Result | None:
    return db.session.scalar(_best_first(board, ALL_TIME).where(Result.ranked).limit(1))


def rank(board: Board, score: int, period: str = ALL_TIME) -> int:
    """Equal scores share a rank: 1, 2, 2, 4."""
    better = select(func.sum(Tally.games)).where(*_tallies(board, period), Tally.score > score)
    return 1 + (db.session.scalar(better) or 0)


def page(board: Board, period: str, number: int) -> tuple[list[Placed], bool]:
    """One page of a leaderboard, and whether another follows. `period` is ALL_TIME or a day."""
    found = db.session.scalars(_best_first(board, period).offset((number - 1) * PAGE).limit(PAGE + 1)).all()
    shown = found[:PAGE]
    if not shown:
        return [], False
    within = Tally.score.between(shown[-1].score, shown[0].score)
    tallies = select(Tally.score, Tally.games).where(*_tallies(board, period), within)
    ranks, place = {}, rank(board, shown[0].score, period)
    for score, games in db.session.execute(tallies.order_by(Tally.score.desc())):
        ranks[score] = place
        place += games
    return [Placed(ranks.get(r.score) if r.ranked else None, r) for r in shown], len(found) > PAGE


def search(name: str, number: int) -> tuple[Sequence[Result], bool]:
    """Newest first, from both leaderboards."""
    named = Result.searchable.contains(fold(clean(name)), autoescape=True)
    query = select(Result).where(named).order_by(Result.id.desc())
    found = db.session.scalars(query.offset((number - 1) * PAGE).limit(PAGE + 1)).all()
    return found[:PAGE], len(found) > PAGE


def _best_first(board: Board, period: str) -> Select[Result]:
    query = select(Result).where(*_listed(board, period))
    return query.order_by(Result.score.desc(), Result.finished_at, Result.id)


def _listed(board: str, period: str) -> tuple[ColumnElement[bool], ...]:
    return (Result.board == board,) if period == ALL_TIME else (Result.board == board, Result.day == period)


def _tallies(board: Board, period: str) -> tuple[ColumnElement[bool], ...]:
    return Tally.board == board, Tally.period == period


def _tally(results: Iterable[Result], step: int) -> None:
    counts = Counter(
        (r.board, period, r.score) for r in results if r.ranked for period in (ALL_TIME, r.day) if period
    )
    if not counts:
        return
    # Only the dialect in use: PostgreSQL's would add 2 MB to a server on SQLite.
    insert = import_module(f"sqlalchemy.dialects.{db.engine.dialect.name}").insert(Tally)
    upsert = insert.on_conflict_do_update(
        index_elements=["board", "period", "score"], set_={"games": Tally.games + insert.excluded.games}
    )
    wait_for_turn("tallies")  # a correction moves several, so two could deadlock
    rows = [{"board": b, "period": p, "score": s, "games": n * step} for (b, p, s), n in counts.items()]
    db.session.execute(upsert, rows)
