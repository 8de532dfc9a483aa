"""Who must do what next. Each situation has a whole sentence, so that it can be translated as one."""

from textwrap import shorten
from typing import NamedTuple

from app.rules.jeopardy.view import View
from app.rules.jeopardy.wagers import money
from app.web.filters import names, number, signed

LONG_HEADLINE = 40  # characters; a longer one is set smaller
NAME_IN_A_LIST = 14
MOST_NAMED = 3
ROUNDS = ("Jeopardy", "Double Jeopardy", "Triple Jeopardy")


class Status(NamedTuple):
    headline: str
    amount: str  # won or lost, shown after the headline
    look: str  # CSS classes
    remarks: str
    notice: str


def status_of(v: View, *, voted: bool) -> Status:
    last = v.verdicts[-1] if v.verdicts and not (v.paused or v.unveiled) else None
    headline = _headline(v, voted).format(who=_who(v), last=last.name if last else "", count=len(v.awaited))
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


def round_name(v: View) -> str:
    if v.in_round:
        return ROUNDS[v.round]
    if v.clue:
        return "Tie-break" if v.clue.kind == "tie-break" else "Final Jeopardy"
    return ""


def _headline(v: View, voted: bool) -> str:
    if v.paused:
        return "Paused"
    if v.may_vote:
        return "Your answer is in" if voted else "Type your answer" if _is_open(v) else "Choose your answer"
    if v.role.outbuzzed and not v.time_is_up:
        return "{who} is answering for your team"
    if v.host_paced and (aloud := _at_the_hosts_pace(v)):
        return aloud
    many = len(v.awaited) > MOST_NAMED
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
                return "The buzzers are open" if many else "{who} may buzz"
            return "Buzz again!" if v.verdicts else "Buzz if you know!"
        case "answering" if _is_open(v) and v.mover:
            return "Type your answer" if _is_you(v) else "{who}, type your answer"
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
            if v.mover:
                return "{who}, wager in secret. Others, look away!"
            return "Waiting for {count} wagers" if many else "Waiting for {who} to wager"
        case "final-clue":
            if v.mover:
                return "Answer in secret" if _is_you(v) else "{who}, answer in secret. Others, look away!"
            if many:
                return "Waiting for {count} answers"
            return "Waiting for {who} to answer" if v.awaited else "Waiting for the audience to answer"
        case "over":
            return "Game over. Rematch?" if v.role.host else "Game over. The host can call a rematch"


def _at_the_hosts_pace(v: View) -> str | None:
    """None where the usual words do."""
    hands_up = not any(podium.has_device or podium.bot for podium in v.podiums)
    match v.phase:
        case "board" if v.role.host and not v.role.screen:
            return "Open the clue that {who} asks for"
        case "reading" if v.role.console and v.opens_at is None:
            return "Read the clue aloud"
        case "reading" | "buzzing" if hands_up:
            return "{last} was wrong. Who else knows it?" if v.verdicts else "Who knows it?"
        case "answering" if v.time_is_up:
            return "Time’s up, {who}"
        case "answering" if v.mover:
            return "Say your answer aloud" if _is_you(v) else "{who}, say your answer aloud"
        case "final-clue" if not v.mover and any(p.lit and not (p.has_device or p.bot) for p in v.podiums):
            return "Write down your answers"
        case "final-reveal" if v.unveiled:
            return "Did {who} get it?"
        case _:
            return None


def _in_lobby(v: View) -> str:
    if v.teams and not v.role.host and not v.role.audience:
        return "You’re in {who}!" if v.role.seats else "Join a team on your phone"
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
        if is_tie_break:
            return "Sudden death: {who}" if len(v.awaited) <= MOST_NAMED else "Sudden death for the leaders"
        return "Read the clue, then buzz on the light"
    if not v.verdicts[-1].answered:
        return "{last} ran out of time. Wait for the light"
    return "{last} was wrong. Wait for the light"


def _verdict(v: View) -> str:
    if v.clue and v.clue.void:
        return "This clue is void"
    if not v.verdicts:
        return "Nobody answered"
    if v.verdicts[-1].right:
        return "{last} is right!"
    return "{last} is wrong." if v.verdicts[-1].answered else "{last} ran out of time."


def _remarks(v: View) -> list[str]:
    remarks = []
    if v.receipt and v.receipt.margin_ms:
        remarks.append(f"{v.receipt.first} was first by {number(v.receipt.margin_ms)} ms.")
    elif v.receipt:
        remarks.append(f"{v.receipt.first} won a dead heat, by lot.")
    if v.late_wager and v.phase == "answering" and v.clue:
        remarks.append(
            f"Time ran out before {v.late_wager} locked in a wager, so it is {money(v.clue.stake)}."
        )
    elif v.keyboard_from and v.phase == "final-clue":
        remarks.append(f"Time ran out before {v.keyboard_from} answered.")
    elif v.late_wager and v.phase in ("final-wager", "final-clue"):
        remarks.append(f"Time ran out before {v.late_wager} locked in a wager, so it is $0.")
    if v.own_answer:
        remarks.append(
            f"Locked in: “{shorten(v.own_answer, 40, placeholder='…')}”, for {money(v.own_wager or 0)}."
        )
    elif v.own_wager is not None and not v.late_wager:
        remarks.append(f"The wager is locked in at {money(v.own_wager)}.")
    if v.pause_asked:
        remarks.append("The game will pause after this clue.")
    return remarks


def _is_open(v: View) -> bool:
    return v.clue is not None and v.clue.open


def _who(v: View) -> str:
    if v.unveiled:
        return v.unveiled.name
    if v.phase == "lobby":
        return next((podium.name for podium in v.podiums if podium.seat in v.role.seats), "")
    if v.phase == "answering" and (team := next((p for p in v.podiums if p.buzzed_by), None)):
        return team.buzzed_by if v.role.outbuzzed else f"{team.buzzed_by} ({team.name})"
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
