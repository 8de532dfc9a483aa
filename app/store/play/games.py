"""A game of Jeopardy as rows: its deal, written once, and what outlives its room."""

import secrets
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from msgspec import json
from msgspec.structs import replace
from sqlalchemy import delete, select

from app.rules.jeopardy import standings
from app.rules.jeopardy.board import Deal
from app.rules.jeopardy.game import UNDEALT, Game
from app.rules.jeopardy.moves import Correct
from app.rules.jeopardy.referee import apply
from app.rules.refusal import Refused
from app.store import clock
from app.store.database.connection import db, writing
from app.store.models.games import GameRow
from app.store.models.results import Result
from app.store.play import results
from app.store.questions import feedback

STATE_FORMAT = 2  # the first release's states have no number, and read as 1


class Finished(NamedTuple):
    game: Game
    finished_at: int


class Standing(NamedTuple):
    """A finished game on the leaderboard."""

    ranks: list[tuple[str, int]]  # each person's name and rank, best first
    best: tuple[str, int] | None  # the name and score at the top


def new_id() -> str:
    return secrets.token_hex(8)


def add(game_id: str, dealt: Deal) -> None:
    db.session.add(GameRow(id=game_id, deal=json.encode(dealt).decode()))
    db.session.flush()


def discard_unless_finished(game_id: str) -> None:
    db.session.execute(delete(GameRow).where(GameRow.id == game_id, GameRow.final_state.is_(None)))


def encode(game: Game) -> str:
    return json.encode(replace(game, deal=UNDEALT, format=STATE_FORMAT)).decode()


def decode(game_id: str, state: str) -> Game:
    return replace(json.decode(state, type=Game), deal=_deal_of(game_id))


def finished(game_id: str, *, lock: bool = False) -> Finished | None:
    row = db.session.get(GameRow, game_id, with_for_update=lock or None)
    if row is None or row.final_state is None or row.finished_at is None:
        return None
    return Finished(decode(game_id, row.final_state), row.finished_at)


def correct(game_id: str, move: Correct) -> Game:
    """For a finished game that is no longer in a room."""
    with writing():
        found = finished(game_id, lock=True)
        if found is None:
            raise Refused("There is no finished game at this link.")
        record_change(game_id, found.game, corrected := apply(found.game, move, clock.now()))
    return corrected


def change_host(game_ids: Iterable[str], host: str) -> None:
    """Only a finished game's host can correct it. Call inside `writing()`."""
    for row in db.session.scalars(select(GameRow).where(GameRow.id.in_(game_ids)).with_for_update()):
        if row.final_state:
            row.final_state = encode(replace(json.decode(row.final_state, type=Game), host=host, console=""))


def standing_of(game_id: str) -> Standing:
    ranks = [(result.name, results.rank("jeopardy", result.score)) for result in results.of_game(game_id)]
    best = results.best("jeopardy")
    return Standing(sorted(ranks, key=lambda placed: placed[1]), (best.name, best.score) if best else None)


def record_change(game_id: str, before: Game, after: Game) -> None:
    """Whatever a move means beyond its room: flagged questions, the review and the leaderboard."""
    if after.settings.rehearsal:
        return
    if after.corrections is not before.corrections and after.deal.origin == "banks":
        _flag_questions(before, after)
    if after.phase == "over" and after.played:
        _record_outcome(game_id, after)


def _flag_questions(before: Game, after: Game) -> None:
    for clue, correction in after.corrections.items():
        if correction == before.corrections.get(clue) or correction.skipped:
            continue
        question = after.deal.questions[clue]
        also = [*(question.choices[choice] for choice in correction.accepted), *after.accepted_since(clue)]
        if correction.void:
            feedback.flag(question, "A host voided it.")
        elif also:  # else the host only changed their mind about a spoken answer
            feedback.flag(question, f"A host also accepted {', '.join(f'“{answer}”' for answer in also)}.")
    for clue in before.corrections.keys() - after.corrections.keys():
        if not before.corrections[clue].skipped:
            feedback.flag(after.deal.questions[clue], "A host corrected it, then withdrew the correction.")


def _record_outcome(game_id: str, game: Game) -> None:
    row = db.session.get_one(GameRow, game_id)
    row.final_state = encode(game)
    ranked = standings.why_unranked(game) is None
    outcomes = {outcome.seat: outcome for outcome in standings.outcomes(game) if standings.is_listed(game)}
    if row.finished_at is None:
        row.finished_at = clock.now()
        shared = {"board": "jeopardy", "game_id": game_id, "finished_at": row.finished_at, "ranked": ranked}
        results.record([Result(**shared, **outcome._asdict()) for outcome in outcomes.values()])
        return
    for result in results.of_game(game_id, lock=True):  # one that the admin removed stays removed
        results.amend(result, score=outcomes[result.seat].score, won=outcomes[result.seat].won, ranked=ranked)


@lru_cache(maxsize=256)
def _deal_of(game_id: str) -> Deal:
    return json.decode(db.session.scalars(select(GameRow.deal).where(GameRow.id == game_id)).one(), type=Deal)
