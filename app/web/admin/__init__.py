"""The admin's pages. Every blueprint nested here is behind the password."""

from flask import Blueprint
from flask_wtf.csrf import CSRFError

from app.web.admin import banks, boards, fetch, questions, results, rooms, sign_in, summary_import, upload

blueprint = Blueprint("admin", __name__, url_prefix="/admin")
blueprint.before_request(sign_in.require_admin)
blueprint.register_error_handler(CSRFError, sign_in.rescue_expired_form)
blueprint.register_blueprint(sign_in.blueprint)
blueprint.register_blueprint(banks.blueprint)
blueprint.register_blueprint(upload.blueprint)
blueprint.register_blueprint(questions.blueprint)
blueprint.register_blueprint(fetch.blueprint)
blueprint.register_blueprint(boards.blueprint)
blueprint.register_blueprint(rooms.blueprint)
blueprint.register_blueprint(results.blueprint)
blueprint.register_blueprint(summary_import.blueprint)
