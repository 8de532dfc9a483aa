"""How often a room's page reloads itself with JavaScript off, which empties its boxes."""

from math import ceil

from app.rules.jeopardy.view import View

LONGEST_UNSEEN = 3  # seconds for which a page may be out of date, unless it has a text box
TIME_TO_TYPE = 25  # seconds, where no clock says


def seconds(v: View, now: int, *, voted: bool) -> int | None:
    """A waiting page reloads often, and one that needs a decision less so."""
    if v.role.console:
        return 1 if _awaits_a_buzz_or_a_bot(v) else None
    is_open = v.clue is not None and v.clue.open
    if v.limits or (is_open and v.may_answer):
        return seconds_until(v.clock[1], now) if v.clock else TIME_TO_TYPE
    if (is_open and v.may_vote and not voted) or (v.cues and (v.cues.wagers or v.free_seat)):
        return TIME_TO_TYPE
    if v.clock and (v.mover or v.phase == "reading"):
        return min(LONGEST_UNSEEN, seconds_until(v.clock[1], now))
    if v.paused or v.mover or v.phase in ("lobby", "over"):
        return LONGEST_UNSEEN
    return 2 if v.may_vote or any(buzzer.state == "open" for buzzer in v.buzzers) else 1


def seconds_until(instant: int, now: int) -> int:
    return max(1, ceil((instant - now) / 1000))


def _awaits_a_buzz_or_a_bot(v: View) -> bool:
    if v.cues is None:
        return False
    if v.racing:
        return v.cues.anyone_can_buzz and not v.cues.may_open
    return v.phase == "answering" and v.cues.judging is None
