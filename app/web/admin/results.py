"""Leaderboard entries: find one, and remove it."""

from flask import Blueprint, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from app.store.play import results
from app.web.admin.banks import ID
from app.web.fields import page_number

blueprint = Blueprint("results", __name__, url_prefix="/results")


@blueprint.get("")
def index() -> str:
    name, page = request.args.get("name", ""), page_number()
    found, has_next = results.search(name, page)
    return render_template("admin/results.html", results=found, name=name, page=page, has_next=has_next)


@blueprint.post(f"/<{ID}:result_id>/remove")
def remove(result_id: int) -> ResponseReturnValue:
    if removed := results.remove(result_id):
        flash(f"Removed {removed.name}’s score of {removed.score:,}.", "success")
    return redirect(
        url_for(".index", name=request.form.get("search") or None, page=request.form.get("page")), 303
    )
