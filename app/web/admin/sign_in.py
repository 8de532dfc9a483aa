"""Signing in and out. A sign-in leads on to the page that was asked for, and keeps what was typed."""

import re

from flask import Blueprint, flash, redirect, render_template, request, session, url_for
from flask.typing import ResponseReturnValue
from flask_wtf.csrf import CSRFError

from app.formats.questions.limits import MEGABYTE
from app.store.access import admin_sessions, password
from app.web.errors import error_page
from app.web.limits import sign_in_attempts
from app.web.security import accepts_upload
from app.web.visitor import is_admin

blueprint = Blueprint("door", __name__)

HOME = "/admin"
SIGN_IN = "admin.door.sign_in"
ADMIN_ADDRESS = re.compile(r"/admin([/?].*)?")
# A form with one of these holds someone's writing. The others are buttons, which can be pressed again.
WRITTEN_FIELDS = ("text", "answers_text", "name", "credit")
OWN_FIELDS = ("csrf_token", "password", "next")
MOST_BYTES = MEGABYTE
MOST_CARRIED_BYTES = MOST_BYTES // 4  # sent again, each byte of a paste may take three


def require_admin() -> ResponseReturnValue | None:
    if request.endpoint == SIGN_IN or is_admin():
        return None
    if _holds_writing():
        return _page(), 403
    wanted = _admin_address(request.referrer if request.method == "POST" else request.url)
    return redirect(url_for(SIGN_IN, next=None if wanted == HOME else wanted))


def rescue_expired_form(_error: CSRFError) -> ResponseReturnValue:
    """A browser that has lost its cookie has lost its CSRF token too. Another site's form is not rescued."""
    if _holds_writing() and (request.referrer or "").startswith(request.host_url):
        return _page(), 400
    return error_page(400, "That form has expired", "Allow cookies, then go back and reload the page.")


@blueprint.route("/sign-in", methods=["GET", "POST"])
@accepts_upload(MOST_BYTES)
@sign_in_attempts
def sign_in() -> ResponseReturnValue:
    if request.method != "POST":
        return _page()
    if not password.accepts(request.form.get("password", "")):
        flash("That is not the admin password.", "error")
        return _page(), 403
    if "admin" in session:
        admin_sessions.end(session["admin"])  # or a copy of the earlier cookie would outlive Sign out
    session["admin"] = admin_sessions.begin()
    if carried := _carried_fields():
        return render_template("admin/signed_in.html", destination=_destination(), carried=carried)
    return redirect(_destination())


@blueprint.post("/sign-out")
def sign_out() -> ResponseReturnValue:
    admin_sessions.end(session.pop("admin"))
    return redirect("/")


def _page() -> str:
    return render_template(
        "admin/sign_in.html",
        destination=_destination(),
        carried=_carried_fields(),
        reset_command=password.RESET_COMMAND,
    )


def _destination() -> str:
    return _admin_address(request.values.get("next") if request.endpoint == SIGN_IN else request.url)


def _admin_address(url: str | None) -> str:
    """The path and query of one of the admin's pages, so that no link can lead a sign-in elsewhere."""
    address = (url or "").removeprefix(request.host_url.rstrip("/"))
    return address if ADMIN_ADDRESS.fullmatch(address) and address.isprintable() else HOME


def _holds_writing() -> bool:
    """A page cannot carry a file."""
    if any(request.files.values()) or (request.content_length or 0) > MOST_CARRIED_BYTES:
        return False
    return any(request.form.get(name) for name in WRITTEN_FIELDS)


def _carried_fields() -> list[tuple[str, str]]:
    if not any(request.form.get(name) for name in WRITTEN_FIELDS):
        return []
    return [(name, value) for name, value in request.form.items(multi=True) if name not in OWN_FIELDS]
