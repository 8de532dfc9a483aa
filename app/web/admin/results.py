"""Leaderboard entries: remove one, or take in an old summary.txt."""

from flask import Blueprint, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from app.formats.summary import Summary, read_summary
from app.formats.text import FormatError
from app.store import history, results
from app.web.fields import page_number
from app.web.security import accepts_upload

blueprint = Blueprint("results", __name__, url_prefix="/results")

MOST_BYTES = 5_000_000


@blueprint.get("")
def index() -> str:
    return _page()


@blueprint.post("/<int(max=2147483647):result_id>/remove")
def remove(result_id: int) -> ResponseReturnValue:
    if removed := results.remove(result_id):
        flash(f"Removed {removed.name}’s score of {removed.score:,}.", "success")
    return redirect(url_for(".index"), 303)


@blueprint.post("/import")
@accepts_upload(MOST_BYTES)
def import_summary() -> ResponseReturnValue:
    upload = request.files.get("file")
    if not upload:
        flash("Choose a summary.txt first.", "error")
        return _page(), 422
    try:
        summary = read_summary(upload.read(), upload.filename or "summary.txt")
    except FormatError as error:
        flash(str(error), "error")
        return _page(), 422
    added = history.add_history(summary.scores)
    flash(history.describe_import(summary, added), "success" if summary.scores else "error")
    return _page(summary)


def _page(summary: Summary | None = None) -> str:
    name = request.args.get("name", "").replace("\0", "").strip()
    found, has_next = results.search(name, page_number())
    problems = summary.problems if summary else []
    return render_template(
        "admin/results.html", results=found, page=page_number(), has_next=has_next, problems=problems
    )
