"""The host's desk, and the rematch."""

from flask import Blueprint, abort, render_template, request, url_for

from app.live import blocking, seating
from app.rules.jeopardy import review
from app.rules.jeopardy.game import Handover
from app.rules.jeopardy.view import Role, view
from app.store import clock
from app.store.play import games
from app.web import limits, visitor
from app.web.addresses import chosen_url, reachable_urls
from app.web.jeopardy.posts import posted, room_post
from app.web.jeopardy.qr import qr_code

blueprint = Blueprint("console", __name__, url_prefix="/<room:code>")


@blueprint.get("/host")
def show(code: str) -> str:
    room = blocking.look(code)
    game = room.game
    if visitor.browser() != game.host:
        abort(403, "Only this room's host can open its controls.")
    latest = {offer.seat: offer for offer in game.handovers if offer.expires > clock.now()}
    links = {
        offer: _claim_link(code, offer) for offer in reversed(game.handovers) if offer in latest.values()
    }
    return render_template(
        "jeopardy/console.html",
        code=code,
        game_id=room.game_id,
        v=view(game, Role(host=True)),
        clues=review.played_clues(game),
        handovers=[(offer, link, qr_code(link)) for offer, link in links.items()],
        shares_keyboard=len(game.seats_of(game.host)) > 1,
    )


@blueprint.post("/rematch")
@room_post
def rematch(code: str) -> None:
    old = blocking.look(code)
    posted().check_game(old)
    recipe = seating.rematch_recipe(old, visitor.browser())
    with limits.new_game():
        deal = games.new_deal(recipe)  # here, since the event loop never waits for the database
        blocking.change(code, seating.rematch(old, recipe, deal, seat_audience="audience" in request.form))


def _claim_link(code: str, offer: Handover) -> str:
    path = url_for("jeopardy.join.claim_form", code=code, **{"pass": offer.token})  # type: ignore[arg-type]
    return f"{chosen_url(reachable_urls()) or request.host_url.rstrip('/')}{path}"
