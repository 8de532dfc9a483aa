"""Rate limits, by address. A whole room may share one, so moves and page views are never limited."""

from flask import Response
from flask_limiter import Limiter
from flask_limiter.util import get_remote_address

limiter = Limiter(get_remote_address, storage_uri="memory://")


def _failed(response: Response) -> bool:
    return response.status_code >= 400


def _succeeded(response: Response) -> bool:
    return response.status_code < 400


sign_in_attempts = limiter.limit("10 per 5 minutes", methods=["POST"], deduct_when=_failed)
new_rooms = limiter.limit("120 per 10 minutes", methods=["POST"], deduct_when=_succeeded)
new_quizzes = limiter.limit("1000 per 10 minutes", methods=["POST"], deduct_when=_succeeded)
