"""Rate limits, by address. A whole room may share one, so moves and page views are never limited."""

from flask import Response, request
from flask_limiter import Limiter
from flask_limiter.util import get_remote_address
from limits import parse

limiter = Limiter(get_remote_address, storage_uri="memory://")


@limiter.request_filter
def _is_in_a_room() -> bool:
    """Looking for limits that a route does not have costs a tenth of a move.

    So a limit decorator on a route with a room code has no effect.
    """
    return "code" in (request.view_args or ())


def _failed(response: Response) -> bool:
    return response.status_code >= 400


def _succeeded(response: Response) -> bool:
    return response.status_code < 400


sign_in_attempts = limiter.limit("10 per 5 minutes", methods=["POST"], deduct_when=_failed)
new_rooms = limiter.limit("120 per 10 minutes", methods=["POST"], deduct_when=_succeeded)
new_quizzes = limiter.limit("1000 per 10 minutes", methods=["POST"], deduct_when=_succeeded)

# Enough for the slips of 500 people behind one address, yet a day's work to try every code.
_WRONG_CODES = parse("120 per minute")


def may_try_room_code() -> bool:
    return not limiter.enabled or limiter.limiter.test(_WRONG_CODES, "wrong-codes", get_remote_address())


def count_wrong_room_code() -> None:
    if limiter.enabled:
        limiter.limiter.hit(_WRONG_CODES, "wrong-codes", get_remote_address())
