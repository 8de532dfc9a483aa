"""Who must do what next. Each situation has a whole sentence, so that it can be translated as one."""

from typing import NamedTuple

from app.rules.jeopardy.view import View
from app.web.filters import names, number, signed

LONG_HEADLINE = 40  # characters; a longer one is set smaller
NAME_IN_A_LIST = 14


class Status(NamedTuple):
    headline: str
    amount: str  # won or lost, shown after the headline
    look: str  # CSS classes
    remarks: str
    notice: str


def status_of(v: View, *, voted: bool) -> Status:
    last = v.verdicts[-1] if v.verdicts and not v.paused else None
    headline = _headline(v, voted).format(who=_who(v), last=last.name if last else "")
    amount, looks = "", []
    if last and v.phase in ("reveal", "final-reveal") and v.clue and v.clue.kind != "tie-break":
        amount = signed(last.amount)
    if v.mover:
        looks.append("yours")
    elif last and v.phase in ("reading", "reveal", "final-reveal"):
        looks.append("right" if last.right else "wrong")
    if len(f"{headline} {amount}".strip()) > LONG_HEADLINE:
        looks.append("long")
    return Status(headline, amount, " ".join(looks), " ".join(_remarks(v)), v.notice)


def _headline(v: View, voted: bool) -> str:
    if v.paused:
        return "Paused"
    if v.may_vote:
        return "Your answer is in" if voted else "Choose your answer"
    match v.phase:
        case "lobby":
            return _in_lobby(v)
        case "board":
            if _is_you(v):
                return "Your pick! Choose a clue"
            return "{who}, pick a clue" if v.mover or v.role.screen else "{who} is picking a clue"
        case "reading":
            return _before_the_light(v)
        case "buzzing":
            if _own_buzzer(v) != "open":
                return "{who} may buzz"
            return "Buzz again!" if v.verdicts else "Buzz if you know!"
        case "answering":
            if _is_you(v):
                return "You won the buzz! Answer now" if _own_buzzer(v) == "won" else "Choose your answer"
            return "{who}, choose your answer" if v.mover else "{who} is answering"
        case "wager":
            if _is_you(v):
                return "Make your wager"
            return "{who}, make your wager" if v.mover else "{who} is wagering"
        case "reveal" | "final-reveal":
            return _verdict(v)
        case "interval":
            return "That’s the round. Stay in your seats"
        case "final-wager":
            if _is_you(v):
                return "Wager in secret"
            return "{who}, wager in secret. Others, look away!" if v.mover else "Waiting for {who} to wager"
        case "final-clue":
            if v.mover:
                return "Answer in secret" if _is_you(v) else "{who}, answer in secret. Others, look away!"
            return "Waiting for {who} to answer" if v.awaited else "Waiting for the audience to answer"
        case "over":
            return "Game over. Rematch?" if v.role.host else "Game over. The host can call a rematch"


def _in_lobby(v: View) -> str:
    if v.role.host and v.podiums:
        return "Start when everyone is in"
    if v.role.host and not v.role.screen:
        return "Your room is open"
    if v.role.seats or v.role.audience:
        return "You’re in! The host starts the game"
    return "Join on your phone to take a seat" if v.free_seat else "Waiting for the host to start"


def _before_the_light(v: View) -> str:
    """Never says to buzz now, since that press would be locked out."""
    if not v.verdicts:
        is_tie_break = v.clue and v.clue.kind == "tie-break"
        return "Sudden death: {who}" if is_tie_break else "Read the clue, then buzz on the light"
    if v.verdicts[-1].choice is None:
        return "{last} ran out of time. Wait for the light"
    return "{last} was wrong. Wait for the light"


def _verdict(v: View) -> str:
    if v.clue and v.clue.void:
        return "This clue is void"
    if not v.verdicts:
        return "Nobody answered"
    if v.verdicts[-1].right:
        return "{last} is right!"
    return "{last} ran out of time." if v.verdicts[-1].choice is None else "{last} is wrong."


def _remarks(v: View) -> list[str]:
    remarks = []
    if v.receipt and v.receipt.margin_ms:
        remarks.append(f"{v.receipt.first} was first by {number(v.receipt.margin_ms)} ms.")
    elif v.receipt:
        remarks.append(f"{v.receipt.first} won a dead heat, by lot.")
    if v.late_wager and v.phase == "answering":
        remarks.append(f"Time ran out before {v.late_wager} locked in a wager, so it is $5.")
    elif v.keyboard_from and v.phase == "final-clue":
        remarks.append(f"Time ran out before {v.keyboard_from} answered.")
    elif v.late_wager and v.phase in ("final-wager", "final-clue"):
        remarks.append(f"Time ran out before {v.late_wager} locked in a wager, so it is $0.")
    if v.pause_asked:
        remarks.append("The game will pause after this clue.")
    return remarks


def _who(v: View) -> str:
    if v.mover:
        return v.mover.name
    if len(v.awaited) == 1:
        return v.awaited[0]
    return names([n if len(n) <= NAME_IN_A_LIST else f"{n[: NAME_IN_A_LIST - 1]}…" for n in v.awaited])


def _is_you(v: View) -> bool:
    """At a shared keyboard, the mover goes by name."""
    return v.mover is not None and len(v.role.seats) == 1


def _own_buzzer(v: View) -> str | None:
    return v.buzzers[0].state if len(v.buzzers) == 1 else None
