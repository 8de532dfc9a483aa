"""/knight: a journey told as a story."""

from flask import Blueprint, Response, render_template, request
from flask.typing import ResponseReturnValue

from app.formats.text import FormatError
from app.rules.knight.journey import adventure_to_koopa
from app.rules.refusal import Refused
from app.web.history import keep_posted_pages
from app.web.knight.intake import JOURNEYS, MAX_EVENTS, Boxes, choose_journey, pasted_boxes, read_boxes
from app.web.knight.story import Story, follow
from app.web.security import accepts_upload
from app.web.simulations import MAX_BODY, rate_limit, status_for, turn_to_simulate

blueprint = Blueprint("knight", __name__)
blueprint.after_request(keep_posted_pages)


@blueprint.get("/knight")
def show() -> ResponseReturnValue:
    return _page(Boxes())


@blueprint.post("/knight")
@accepts_upload(MAX_BODY)
@rate_limit
def set_out() -> ResponseReturnValue:
    boxes = pasted_boxes()
    try:
        file = choose_journey(boxes)
        with turn_to_simulate():
            journey, side = read_boxes(boxes, file)
            steps = adventure_to_koopa(journey.start, journey.events, side)
            if "download" in request.form:
                return _download("".join(f"{step.line}\n" for step in steps))
            story = follow(journey.start, steps, boxes.own_output, _event_sought())
            return _page(boxes, story, story.error)
    except (FormatError, Refused) as problem:
        return _page(boxes, problem=problem)


def _event_sought() -> int | None:
    """Previous and Next send `turn_to`, which outranks a number left in the `event` field."""
    return request.form.get("turn_to", type=int) or request.form.get("event", type=int)


def _download(output: str) -> Response:
    attachment = {"Content-Disposition": "attachment; filename=knight-output.txt"}
    return Response(output, mimetype="text/plain", headers=attachment)


def _page(boxes: Boxes, story: Story | None = None, problem: Exception | None = None) -> ResponseReturnValue:
    html = render_template(
        "knight/page.html", boxes=boxes, story=story, problem=problem, examples=JOURNEYS, limit=MAX_EVENTS
    )
    return html, status_for(problem) if problem else 200
