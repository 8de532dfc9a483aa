"""The list of banks, and what is done to a whole bank."""

from io import BytesIO

from flask import Blueprint, abort, flash, redirect, render_template, request, send_file, url_for
from flask.typing import ResponseReturnValue
from werkzeug.utils import secure_filename

from app.formats.questions.outlook import playable
from app.formats.questions.writers import WRITERS, blank_template
from app.formats.text import counted
from app.rules.refusal import Refused
from app.store import bank_evidence, bank_questions, banks, fetches, uploads
from app.store.models.banks import Bank

blueprint = Blueprint("banks", __name__)

# PostgreSQL fails on a number that its integer columns cannot hold.
ID = "int(max=2147483647)"
BANK = f"/banks/<{ID}:bank_id>"


def bank_or_404(bank_id: int) -> Bank:
    return banks.find_bank(bank_id) or abort(
        404, "That bank has been deleted. The Admin page lists the others."
    )


def to_bank(bank_id: int) -> ResponseReturnValue:
    return redirect(url_for("admin.questions.browse", bank_id=bank_id))


@blueprint.errorhandler(Refused)
def overtaken(refusal: Refused) -> ResponseReturnValue:
    """Another tab deleted the bank while this request was on its way."""
    flash(str(refusal), "error")
    return redirect(url_for("admin.banks.index"))


def banks_page() -> str:
    return render_template(
        "admin/banks.html",
        banks=banks.list_banks(),
        playable=playable,
        flagged=bank_evidence.count_flagged(),
        fetch=fetches.latest(),
    )


@blueprint.get("")
def index() -> str:
    banks.sweep_abandoned()
    uploads.sweep_expired()
    return banks_page()


@blueprint.post(f"{BANK}/rename")
def rename(bank_id: int) -> ResponseReturnValue:
    bank = bank_or_404(bank_id)
    try:
        banks.describe_bank(
            bank_id, request.form.get("name", bank.name), request.form.get("credit", bank.credit)
        )
        flash("Saved.", "success")
    except Refused as refusal:
        flash(str(refusal), "error")
    return to_bank(bank_id)


@blueprint.post(f"{BANK}/hide")
def hide(bank_id: int) -> ResponseReturnValue:
    bank, hidden = bank_or_404(bank_id), request.form.get("hidden", "1") == "1"
    banks.hide_bank(bank_id, hidden)
    flash(f"“{bank.name}” is {'hidden from' if hidden else 'offered to'} players.", "success")
    return redirect(url_for(".index"))


@blueprint.route(f"{BANK}/delete", methods=["GET", "POST"])
def delete(bank_id: int) -> ResponseReturnValue:
    bank = bank_or_404(bank_id)
    if request.method != "POST":
        return render_template(
            "admin/delete_bank.html", bank=bank, total=bank_questions.search(bank_id).total
        )
    banks.delete_bank(bank_id)
    flash(f"Deleted “{bank.name}”.", "success")
    return redirect(url_for(".index"))


@blueprint.post(f"{BANK}/rate")
def rate(bank_id: int) -> ResponseReturnValue:
    rated = bank_evidence.rate_from_play(bank_or_404(bank_id).id)
    flash(f"Rated {counted(rated, 'question')} from play.", "success")
    return to_bank(bank_id)


@blueprint.get(f"{BANK}/export")
def exports(bank_id: int) -> str:
    bank, questions = bank_or_404(bank_id), bank_questions.all_questions(bank_id)
    written = ((name, write(questions, bank.credit)) for name, write in WRITERS.items())
    formats = [(name, list(export.files), export.left_out) for name, export in written]
    return render_template("admin/export.html", bank=bank, formats=formats)


@blueprint.get(f"{BANK}/export/<any({', '.join(WRITERS)}):format_name>/<file>")
def download(bank_id: int, format_name: str, file: str) -> ResponseReturnValue:
    bank = bank_or_404(bank_id)
    files = WRITERS[format_name](bank_questions.all_questions(bank_id), bank.credit).files
    if file not in files:
        abort(404)
    # The classic programs look for the pair by its names.
    name = file if format_name == "pair" else secure_filename(f"{bank.name} {file}")
    return _attachment(files[file], name)


@blueprint.get("/template.csv")
def template() -> ResponseReturnValue:
    return _attachment(blank_template(), "buzzboard-template.csv")


def _attachment(data: bytes, name: str) -> ResponseReturnValue:
    response = send_file(BytesIO(data), as_attachment=True, download_name=name)
    response.headers["Cache-Control"] = "no-store"
    return response
