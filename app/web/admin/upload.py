"""Upload or paste, preview, then confirm."""

from flask import Blueprint, abort, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import RequestEntityTooLarge

from app.formats.questions import Reading, Upload
from app.formats.questions.limits import MAX_FILE_BYTES, MEGABYTE
from app.formats.questions.outlook import outlook
from app.formats.questions.tables.key import MEANINGS
from app.formats.questions.usable import clean
from app.formats.text import FormatError, counted
from app.rules.refusal import Refused
from app.store import uploads
from app.store.bank_questions import PAGE_SIZE
from app.store.banks import MAX_NAME
from app.store.reader import read_aside
from app.web.admin.banks import banks_page, to_bank
from app.web.admin.layout_form import ROLE_LABELS, corrected_layouts
from app.web.security import accepts_upload

blueprint = Blueprint("upload", __name__, url_prefix="/upload")

PASTE_FIELDS = {"text": "Pasted questions", "answers_text": "Pasted answers"}
SKIPS_A_PAGE = 200


@blueprint.route("", methods=["GET", "POST"])
@accepts_upload(2 * MAX_FILE_BYTES + MEGABYTE)
def receive() -> ResponseReturnValue:
    if request.method != "POST":
        return redirect(url_for("admin.banks.index"))
    files = _posted_files()
    try:
        if not files:
            raise Refused("Choose a file or paste some questions first.")
        read_aside(files)
    except (FormatError, Refused) as refusal:
        flash(f"{refusal} Nothing was stored.", "error")
        return banks_page(), 422
    return redirect(url_for(".preview", token=uploads.hold(files)))


@blueprint.errorhandler(RequestEntityTooLarge)
def too_large(_error: RequestEntityTooLarge) -> ResponseReturnValue:
    advice = (
        f"The limit is {MAX_FILE_BYTES // MEGABYTE} MB a file. Nothing was stored. Split it and try again."
    )
    return render_template("error.html", title="That is too large", advice=advice), 413


@blueprint.get("/<token>")
def preview(token: str) -> ResponseReturnValue:
    pending = _pending(token)
    return _preview_page(token, pending, read_aside(pending.files, pending.layouts))


@blueprint.post("/<token>")
@accepts_upload(MEGABYTE)
def confirm(token: str) -> ResponseReturnValue:
    pending = _pending(token)
    layouts = corrected_layouts(request.form, pending.layouts)
    try:
        reading = read_aside(pending.files, layouts)
    except FormatError as refusal:
        flash(f"{refusal} The columns are as they were.", "error")
        return redirect(url_for(".preview", token=token))
    if layouts != pending.layouts:
        # Never import a reading that the admin has not seen.
        uploads.correct(token, layouts)
        flash("The columns have changed. Check the questions, then import them.")
    elif request.form.get("action") != "preview" and reading.questions:
        name = request.form.get("name") or reading.title[:MAX_NAME]
        try:
            bank = uploads.confirm(token, reading, name, request.form.get("credit", reading.credit))
        except Refused as refusal:
            flash(str(refusal), "error")
        else:
            flash(f"Imported {counted(len(reading.distinct), 'question')} as “{bank.name}”.", "success")
            return to_bank(bank.id)
    return _preview_page(token, pending._replace(layouts=layouts), reading)


@blueprint.post("/<token>/cancel")
def cancel(token: str) -> ResponseReturnValue:
    uploads.discard(clean(token))
    return redirect(url_for("admin.banks.index"))


def _posted_files() -> list[Upload]:
    chosen = [
        file for field in ("files", "answers") for file in request.files.getlist(field) if file.filename
    ]
    pasted = [(name, request.form.get(field, "")) for field, name in PASTE_FIELDS.items()]
    return [
        *(Upload.read(clean(file.filename or "")[-200:], file.stream) for file in chosen),
        # The byte order mark leaves no doubt about the encoding.
        *(Upload(name, text.encode("utf-8-sig")) for name, text in pasted if text.strip()),
    ]


def _pending(token: str) -> uploads.Pending:
    return uploads.find(token) or abort(
        404, "That upload has been imported, cancelled or left too long. The Admin page lists the banks."
    )


def _preview_page(token: str, pending: uploads.Pending, reading: Reading) -> str:
    pages = max(1, -(-len(reading.questions) // PAGE_SIZE), -(-len(reading.skipped) // SKIPS_A_PAGE))
    page = max(1, min(request.args.get("page", 1, type=int), pages))
    first = (page - 1) * PAGE_SIZE
    kept = set(map(id, reading.distinct))
    return render_template(
        "admin/preview.html",
        token=token,
        reading=reading,
        layouts=pending.layouts,
        outlook=outlook(reading.distinct),
        first=first,
        questions=[(each, id(each) not in kept) for each in reading.questions[first : first + PAGE_SIZE]],
        skipped=reading.skipped[(page - 1) * SKIPS_A_PAGE : page * SKIPS_A_PAGE],
        page=page,
        has_next=page < pages,
        role_labels=ROLE_LABELS,
        key_labels=MEANINGS,
        max_name=MAX_NAME,
    )
