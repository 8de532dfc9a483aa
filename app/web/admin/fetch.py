"""Fetching from Open Trivia DB. Only a button reaches for the internet, never a page view."""

from threading import Thread

from flask import Blueprint, current_app, flash, redirect, render_template, request, url_for
from flask.ctx import AppContext
from flask.typing import ResponseReturnValue

from app.formats.questions.opentdb import CREDIT
from app.formats.questions.usable import clean
from app.rules.refusal import Refused
from app.store.imports import fetches
from app.store.imports.trivia_service import Category, TriviaService
from app.store.questions.banks import MAX_NAME
from app.web.history import keep_posted_pages

blueprint = Blueprint("fetch", __name__, url_prefix="/fetch")
blueprint.after_request(keep_posted_pages)

AMOUNTS = {"50": "Up to 50", "100": "Up to 100", "250": "Up to 250", "5000": "All there are"}


@blueprint.get("")
def progress() -> str:
    return render_template("admin/fetch.html", fetch=fetches.latest(), credit=CREDIT)


@blueprint.post("/categories")
def choose() -> ResponseReturnValue:
    try:
        return _choices(_service().categories())
    except Refused as refusal:
        flash(str(refusal), "error")
        return redirect(url_for(".progress"))


@blueprint.post("")
def start() -> ResponseReturnValue:
    chosen = _categories_in("category")
    try:
        fetch_id = fetches.begin(request.form.get("name", "Open Trivia DB"), chosen)
    except Refused as refusal:
        flash(str(refusal), "error")
        return _choices(_categories_in("offered")), 422
    amount = max(1, request.form.get("amount", 50, type=int))
    Thread(target=_run, args=(current_app.app_context(), fetch_id, chosen, amount), daemon=True).start()
    return redirect(url_for(".progress"))


@blueprint.post("/stop")
def stop() -> ResponseReturnValue:
    if fetch := fetches.latest():
        fetches.end(fetch.id, fetches.STOPPED)
    return redirect(url_for(".progress"))


def _service() -> TriviaService:
    return TriviaService(current_app.config["OPENTDB_URL"])


def _run(context: AppContext, fetch_id: int, categories: list[Category], amount: int) -> None:
    with context:
        fetches.run(fetch_id, _service(), categories, amount)


def _choices(offered: list[Category]) -> str:
    return render_template(
        "admin/fetch_choices.html", offered=offered, amounts=AMOUNTS, credit=CREDIT, max_name=MAX_NAME
    )


def _categories_in(field: str) -> list[Category]:
    """Each value is a number and a name, which saves asking the service for the names again."""
    values = (clean(value).partition(" ") for value in request.form.getlist(field))
    return [
        Category(int(number), name) for number, _, name in values if number.isdecimal() and len(number) < 9
    ]
