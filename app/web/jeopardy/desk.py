"""The host's controls."""

import secrets

from flask import Blueprint, abort, render_template, request

from app.live import seating, table
from app.rules.jeopardy import moves, review
from app.rules.jeopardy.bots import SKILLS
from app.rules.jeopardy.game import Handover
from app.rules.jeopardy.view import Role, view
from app.rules.refusal import Refused
from app.store import clock
from app.store.rooms import CODE_LETTERS
from app.web import visitor
from app.web.addresses import chosen_url
from app.web.jeopardy.posts import posted_correction, room_post, sender, whole
from app.web.jeopardy.qr import qr_code

blueprint = Blueprint("desk", __name__, url_prefix="/<room:code>")

PASS_LENGTH = 8
PLAIN_CONTROLS: dict[str, type[moves.HostMove]] = {
    "pause": moves.AskPause,
    "skip": moves.Skip,
    "end": moves.EndGame,
    "remove": moves.Remove,
    "move-left": moves.MoveLeft,
}


@blueprint.get("/host")
def show(code: str) -> str:
    room = table.look(code)
    game = room.game
    if visitor.browser() != game.host:
        abort(403, "Only this room's host can open its controls.")
    handover = game.handover if game.handover and game.handover.expires > clock.now() else None
    link = handover and _claim_link(code, handover)
    return render_template(
        "jeopardy/desk.html",
        code=code,
        game_id=room.game_id,
        v=view(game, Role(host=True)),
        clues=review.played_clues(game),
        handover=handover,
        link=link,
        qr=link and qr_code(link),
    )


@room_post
def plain_control(code: str) -> None:
    table.play(code, PLAIN_CONTROLS[request.path.rpartition("/")[2]](**sender()))


for path in PLAIN_CONTROLS:
    blueprint.add_url_rule(f"/{path}", view_func=plain_control, methods=["POST"])


@blueprint.post("/start")
@room_post
def start(code: str) -> None:
    table.play(code, moves.Start(fill_with_bots="bots" in request.form, **sender()))


@blueprint.post("/end-round")
@room_post
def end_round(code: str) -> None:
    table.play(code, moves.EndRound(whole("round"), **sender()))


@blueprint.post("/add-bot")
@room_post
def add_bot(code: str) -> None:
    wanted = request.form.get("strength") or "regular"
    if wanted not in SKILLS:
        raise Refused(f"A bot's strength is one of: {', '.join(SKILLS)}.")
    table.play(code, moves.AddBot(wanted, **sender()))


@blueprint.post("/give-seat")
@room_post
def give_seat(code: str) -> None:
    seating.give_seat(code, visitor.browser(), request.form.get("name", ""))


@blueprint.post("/to-audience")
@room_post
def to_audience(code: str) -> None:
    seating.send_to_audience(code, moves.Remove(**sender()))


@blueprint.post("/score")
@room_post
def score(code: str) -> None:
    table.play(code, moves.SetScore(request.form.get("score", ""), **sender()))


@blueprint.post("/correct")
@room_post
def correct(code: str) -> None:
    table.play(code, posted_correction())


@blueprint.post("/hand-over")
@room_post
def hand_over(code: str) -> None:
    token = "".join(secrets.choice(CODE_LETTERS) for _ in range(PASS_LENGTH))
    table.play(code, moves.HandOver(token, **sender()))


@blueprint.post("/rematch")
@room_post
def rematch(code: str) -> None:
    seating.rematch(code, visitor.browser(), seat_audience="audience" in request.form)


def _claim_link(code: str, handover: Handover) -> str:
    return f"{chosen_url() or request.host_url.rstrip('/')}/jeopardy/{code}/claim?pass={handover.token}"
