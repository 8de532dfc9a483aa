"""Rate limits, by address. A whole room may share one, so moves and page views are never limited."""

from collections.abc import Iterator
from contextlib import contextmanager

from flask import Response, request
from flask_limiter import Limiter
from flask_limiter.util import get_remote_address
from limits import RateLimitItem, parse
from werkzeug.exceptions import TooManyRequests

from app.rules.refusal import Refused

limiter = Limiter(get_remote_address, storage_uri="memory://")


class OverAllowance(Refused):
    pass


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
new_quizzes = limiter.limit("1000 per 10 minutes", methods=["POST"], deduct_when=_succeeded)

_NEW_GAMES = parse("120 per 10 minutes")
# Enough for the slips of a whole hall behind one address, yet a day's work to try every code.
_WRONG_CODES = parse("120 per minute")


@contextmanager
def new_game() -> Iterator[None]:
    """Around making a room or a rematch, which share one allowance. One that fails is not counted."""
    _check(_NEW_GAMES, "new-games", get_remote_address())
    yield
    _count(_NEW_GAMES, "new-games")


@contextmanager
def allowance(limit: RateLimitItem, refusal: str) -> Iterator[None]:
    """For a form that must come back with what was typed. A try that fails is not counted."""
    if limiter.enabled and not limiter.limiter.test(limit, refusal, get_remote_address()):
        raise OverAllowance(refusal)
    yield
    _count(limit, refusal)


def spend(limit: RateLimitItem, refusal: str) -> None:
    """As `allowance`, but every try is counted."""
    if limiter.enabled and not limiter.limiter.hit(limit, refusal, get_remote_address()):
        raise OverAllowance(refusal)


def check_room_code_tries(address: str) -> None:
    _check(_WRONG_CODES, "wrong-codes", address)


def count_wrong_room_code() -> None:
    _count(_WRONG_CODES, "wrong-codes")


def _check(limit: RateLimitItem, name: str, address: str) -> None:
    if limiter.enabled and not limiter.limiter.test(limit, name, address):
        raise TooManyRequests


def _count(limit: RateLimitItem, name: str) -> None:
    if limiter.enabled:
        limiter.limiter.hit(limit, name, get_remote_address())
