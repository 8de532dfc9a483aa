from flask import Blueprint, Response, render_template, request

from app.formats.summary import write_summary
from app.store import clock
from app.store.play import history, results
from app.web.fields import page_number

blueprint = Blueprint("leaderboard", __name__)

TITLES: dict[results.Board, str] = {"jeopardy": "Jeopardy", "quiz": "Quiz show"}


@blueprint.get("/leaderboard")
def show() -> str:
    game = request.args.get("game")
    today = request.args.get("period") == "today"
    period = clock.day_of(clock.now()) if today else results.ALL_TIME
    shown = [board for board in TITLES if board == game] or list(TITLES)
    boards = {board: results.page(board, period, page_number()) for board in shown}
    return render_template("leaderboard.html", boards=boards, titles=TITLES, today=today, page=page_number())


@blueprint.get("/summary.txt")
def summary() -> Response:
    return Response(write_summary(history.quiz_history()), mimetype="text/plain")
