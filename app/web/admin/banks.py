from flask import Blueprint, render_template

blueprint = Blueprint("banks", __name__)


@blueprint.get("")
def index() -> str:
    return render_template("admin/banks.html")
