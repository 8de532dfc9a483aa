"""Browsing a bank; adding, editing and deleting one question; the list of flagged ones."""

from flask import Blueprint, abort, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from app.formats.questions.limits import MAX_FIELD, MEGABYTE
from app.formats.questions.usable import Draft, Unusable, check
from app.rules.question import DIFFICULTIES, LETTERS
from app.rules.refusal import Refused
from app.store import bank_evidence, bank_questions, banks
from app.store.models.banks import Bank, QuestionRow
from app.web.admin.banks import BANK, ID, bank_or_404, overtaken
from app.web.security import accepts_upload

blueprint = Blueprint("questions", __name__)
blueprint.register_error_handler(Refused, overtaken)

QUESTION = f"{BANK}/questions/<{ID}:question_id>"


@blueprint.get(BANK)
def browse(bank_id: int) -> str:
    bank, query = bank_or_404(bank_id), request.args
    unrated, ratable = bank_evidence.count_unrated(bank_id)
    return render_template(
        "admin/bank.html",
        bank=bank,
        page=bank_questions.search(bank_id, query.get("q", ""), query.get("category", ""), _page_number()),
        categories=bank_questions.categories(bank_id),
        unrated=unrated,
        ratable=ratable,
        enough_answers=bank_evidence.ENOUGH_ANSWERS,
        max_name=banks.MAX_NAME,
    )


@blueprint.route(f"{BANK}/questions/new", methods=["GET", "POST"])
@accepts_upload(MEGABYTE)
def add(bank_id: int) -> ResponseReturnValue:
    bank = bank_or_404(bank_id)
    if request.method != "POST":
        return _form(bank, Draft(0, "", (), ()))
    draft = _posted()
    try:
        if not bank_questions.add_questions(bank_id, [check(draft)]):
            raise Refused(bank_questions.REPEAT)
    except (Unusable, Refused) as problem:
        return _form(bank, draft, problem=problem), 422
    flash("Added. Write another, or go back to the bank.", "success")
    return redirect(url_for(".add", bank_id=bank_id))


@blueprint.route(QUESTION, methods=["GET", "POST"])
@accepts_upload(MEGABYTE)
def edit(bank_id: int, question_id: int) -> ResponseReturnValue:
    bank = bank_or_404(bank_id)
    row = bank_questions.find_question(bank_id, question_id) or abort(404, "That question has been deleted.")
    if request.method != "POST":
        stored = Draft(
            0, row.text, row.choices, [row.answer], row.category, row.difficulty or "", row.explanation
        )
        return _form(bank, stored, row)
    draft = _posted()
    try:
        bank_questions.replace_question(bank_id, question_id, check(draft))
    except (Unusable, Refused) as problem:
        return _form(bank, draft, row, problem), 422
    flash("Saved. Games that have already been dealt keep the old version.", "success")
    return _back(bank_id)


@blueprint.post(f"{QUESTION}/delete")
def delete(bank_id: int, question_id: int) -> ResponseReturnValue:
    bank_questions.delete_question(bank_or_404(bank_id).id, question_id)
    flash("Deleted the question.", "success")
    return _back(bank_id)


@blueprint.get("/flags")
def flags() -> str:
    names = {listed.bank.id: listed.bank.name for listed in banks.list_banks()}
    return render_template("admin/flags.html", page=bank_evidence.flagged(_page_number()), bank_names=names)


@blueprint.post(f"/flags/<{ID}:question_id>/dismiss")
def dismiss(question_id: int) -> ResponseReturnValue:
    bank_evidence.dismiss_flag(question_id)
    flash("The question stays as it is.", "success")
    return redirect(url_for(".flags"))


def _page_number() -> int:
    return request.args.get("page", 1, type=int)


def _back(bank_id: int) -> ResponseReturnValue:
    """To the list that the admin came from, with its search and page."""
    if "flags" in request.args:
        return redirect(url_for(".flags"))
    q, category, page = (request.args.get(name) for name in ("q", "category", "page"))
    return redirect(url_for(".browse", bank_id=bank_id, q=q, category=category, page=page))


def _posted() -> Draft:
    form = request.form
    return Draft(
        0,
        form.get("text", ""),
        [form.get(f"choice-{letter}", "") for letter in LETTERS],
        [place for place, letter in enumerate(LETTERS) if letter == form.get("answer")],
        form.get("category", ""),
        form.get("difficulty", ""),
        form.get("explanation", ""),
    )


def _form(bank: Bank, draft: Draft, row: QuestionRow | None = None, problem: Exception | None = None) -> str:
    if problem:
        flash(f"Not saved: {problem}." if isinstance(problem, Unusable) else str(problem), "error")
    return render_template(
        "admin/question.html",
        bank=bank,
        draft=draft,
        row=row,
        categories=bank_questions.categories(bank.id),
        letters=LETTERS,
        difficulties=DIFFICULTIES,
        max_field=MAX_FIELD,
    )
