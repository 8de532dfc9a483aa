"""An old summary.txt: upload, preview, then confirm."""

from math import ceil

from flask import Blueprint, abort, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from app.formats.questions import Upload
from app.formats.questions.usable import clean
from app.formats.summary import doubts_about, read_summary
from app.formats.text import ENCODINGS, FormatError, accented_lines, decode
from app.rules.refusal import Refused
from app.store.imports import uploads
from app.store.play import history
from app.web.fields import page_number
from app.web.security import accepts_upload

blueprint = Blueprint("summary", __name__, url_prefix="/results/import")

MOST_BYTES = 5_000_000
PAGE = 50


@blueprint.errorhandler(FormatError)
@blueprint.errorhandler(Refused)
def unreadable(error: FormatError | Refused) -> ResponseReturnValue:
    flash(f"{error} Nothing was stored.", "error")
    return _to_results()


@blueprint.route("", methods=["GET", "POST"])
@accepts_upload(MOST_BYTES)
def receive() -> ResponseReturnValue:
    chosen = request.files.get("file")
    if not chosen:
        flash("Choose a summary.txt first.", "error")
        return _to_results()
    file = Upload(clean(chosen.filename or "")[-200:], chosen.read())
    if not decode(file.data, file.name).text.strip():
        raise FormatError(file.name, "the file is empty.")
    return redirect(url_for(".preview", token=uploads.hold([file])), 303)


@blueprint.get("/<token>")
def preview(token: str) -> str:
    file = _held(token)
    text, encoding = decode(file.data, file.name, _chosen_encoding())
    summary = read_summary(file.data, file.name, encoding)
    plan = history.plan_import(summary.scores)
    pages = ceil(max(1, len(plan.new), len(summary.problems)) / PAGE)
    page = min(page_number(), pages)
    shown = slice((page - 1) * PAGE, page * PAGE)
    return render_template(
        "admin/summary_import.html",
        token=token,
        file_name=file.name,
        encoding=encoding,
        encodings=ENCODINGS,
        samples=accented_lines(text),
        plan=plan,
        doubts=doubts_about(summary),
        unreadable=len(summary.problems),
        games=plan.new[shown],
        problems=summary.problems[shown],
        page=page,
        has_next=page < pages,
    )


@blueprint.post("/<token>/confirm")
def confirm(token: str) -> ResponseReturnValue:
    """The upload is left to expire, so a double click finds it again and adds nothing."""
    file, encoding = _held(token), _chosen_encoding()
    summary = read_summary(file.data, file.name, encoding)
    if encoding != request.form.get("previewed", encoding):
        flash("The encoding has changed. Check the names, then import them.")
    elif not summary.scores or (doubts_about(summary) and "sure" not in request.form):
        flash("Nothing was stored. Read the warning first.", "error")
    else:
        plan = history.import_scores(summary.scores)
        flash(f"Imported {file.name}. {history.describe_import(summary, plan)}", "success")
        return _to_results()
    return redirect(url_for(".preview", token=token, encoding=encoding), 303)


@blueprint.post("/<token>/recode")
def recode(token: str) -> ResponseReturnValue:
    return redirect(url_for(".preview", token=token, encoding=_chosen_encoding()), 303)


@blueprint.post("/<token>/cancel")
def cancel(token: str) -> ResponseReturnValue:
    uploads.discard(clean(token))
    return _to_results()


def _held(token: str) -> Upload:
    pending = uploads.find(token) or abort(
        404, "That upload has been cancelled or left too long. Choose the file again under Results."
    )
    return pending.files[0]


def _chosen_encoding() -> str | None:
    encoding = request.values.get("encoding", request.form.get("previewed"))
    return encoding if encoding in ENCODINGS else None


def _to_results() -> ResponseReturnValue:
    return redirect(url_for("admin.results.index"), 303)
