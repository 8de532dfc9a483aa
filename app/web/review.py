"""A finished game of Jeopardy, at a lasting link."""

from itertools import count
from typing import NamedTuple

from flask import Blueprint, abort, flash, redirect, render_template, session, url_for
from flask.typing import ResponseReturnValue

from app.live import table
from app.rules.jeopardy import review, standings
from app.rules.refusal import Refused
from app.store import games
from app.web.jeopardy.posts import posted_correction

blueprint = Blueprint("review", __name__, url_prefix="/review/<hex:game_id>")

MOST_GRIDLINES = 6


class Scale(NamedTuple):
    """A chart's vertical axis, in dollars."""

    low: int
    high: int
    step: int


@blueprint.get("")
def show(game_id: str) -> str:
    game, finished_at = games.finished(game_id) or abort(404, "There is no finished game at this link.")
    clues = review.played_clues(game)
    return render_template(
        "review.html",
        game_id=game_id,
        finished_at=finished_at,
        records=review.records(game),
        clues=clues,
        scale=_scale([clue.scores[seat] for clue in clues for seat in game.seated]),
        unranked=standings.why_unranked(game),
        credit=game.deal.credit,
        is_host=session.get("browser") == game.host,
    )


@blueprint.post("/correct")
def correct(game_id: str) -> ResponseReturnValue:
    try:
        table.correct_finished(game_id, posted_correction())
        flash("Corrected. The scores and the leaderboard now follow your ruling.", "success")
    except Refused as refusal:
        flash(str(refusal), "error")
    return redirect(url_for(".show", game_id=game_id), 303)


def _scale(scores: list[int]) -> Scale:
    lowest, highest = min([0, *scores]), max([1000, *scores])
    round_steps = (digit * 10**power for power in count(2) for digit in (1, 2, 5))
    step = next(step for step in round_steps if step * MOST_GRIDLINES >= highest - lowest)
    return Scale(lowest // step * step, -(-highest // step) * step, step)
