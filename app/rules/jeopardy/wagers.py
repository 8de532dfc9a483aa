import re
from typing import NamedTuple

from app.rules.jeopardy.game import Game
from app.rules.refusal import Refused

LEAST_DAILY_DOUBLE = 5
MOST_WAGERED = 999_999_999  # a board of Daily Doubles would otherwise double a score past any column
# Commas and spaces may only group thousands: "1,5" could mean anything.
_DOLLARS = re.compile(r"([-−]?)\s*\$?\s*([0-9]{1,9}|[0-9]{1,3}(?:[,\s][0-9]{3}){1,2})(?:\.00)?\s*\$?")


class WagerLimits(NamedTuple):
    low: int
    high: int


def limits(game: Game, seat: int) -> WagerLimits:
    high = min(MOST_WAGERED, max(game.scores[seat], game.deal.top_value(game.round)))
    return WagerLimits(min(LEAST_DAILY_DOUBLE, high) if game.phase == "wager" else 0, high)


def money(amount: int) -> str:
    return f"−${-amount:,}" if amount < 0 else f"${amount:,}"


def read_dollars(typed: str) -> int | None:
    match = _DOLLARS.fullmatch(typed.strip())
    return int(re.sub(r"\D", "", match[2])) * (-1 if match[1] else 1) if match else None


def read_wager(typed: str, allowed: WagerLimits) -> int:
    amount = read_dollars(typed)
    if amount is None or not allowed.low <= amount <= allowed.high:
        raise Refused(f"Wager a whole amount from ${allowed.low:,} to ${allowed.high:,}.")
    return amount
