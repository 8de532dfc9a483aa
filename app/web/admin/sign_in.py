from flask import Blueprint, flash, redirect, render_template, request, session, url_for
from flask.typing import ResponseReturnValue

from app.store import password
from app.web.limits import sign_in_attempts

blueprint = Blueprint("door", __name__)


def require_admin() -> ResponseReturnValue | None:
    if request.endpoint == "admin.door.sign_in" or session.get("admin") == password.badge():
        return None
    return redirect(url_for("admin.door.sign_in"))


@blueprint.route("/sign-in", methods=["GET", "POST"])
@sign_in_attempts
def sign_in() -> ResponseReturnValue:
    if request.method != "POST":
        return render_template("admin/sign_in.html")
    if not password.accepts(request.form.get("password", "")):
        flash("That is not the admin password.", "error")
        return render_template("admin/sign_in.html"), 403
    session["admin"] = password.badge()
    return redirect("/admin")


@blueprint.post("/sign-out")
def sign_out() -> ResponseReturnValue:
    del session["admin"]
    return redirect("/")
