"""A journey and its side files, from an example, an upload or the text boxes."""

from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import PureWindowsPath

from flask import request

from app.formats.knight import ROLES, Journey, read_journey, side_files
from app.formats.text import FormatError
from app.rules.knight.journey import SideFiles
from app.rules.refusal import Refused
from app.web.simulations import EXAMPLES, example_text, pasted_text, uploaded_text

MAX_EVENTS = 100_000
MAX_SIDE_TEXT = 200_000
PASTED = "The pasted journey"
JOURNEYS = {
    "squire.txt": ("The squire", "Slain, shrunk and haunted, he never gives up."),
    "lancelot.txt": ("Lancelot", "A prime MaxHP wins every fight. Mushrooms don't care."),
    "doomed.txt": ("The frog", "Cursed early, he meets Bowser far too soon."),
}


@dataclass
class Boxes:
    """The page's text boxes. They carry a journey to the next request, as the server keeps nothing."""

    journey: str = ""
    sides: dict[str, str] = field(default_factory=dict)
    own_output: str = ""


def take_journey(boxes: Boxes) -> tuple[Journey, SideFiles]:
    """Fills `boxes` as it reads, so that a refused journey can be corrected in place."""
    if example := request.form.get("example"):
        boxes.journey = example_text("knight", example, JOURNEYS)
        journey = read_journey(boxes.journey, example)
        folder = EXAMPLES / "knight"
        boxes.sides = {
            role: (folder / name).read_text("utf-8") for role, name in journey.names.items() if name
        }
    elif upload := request.files.get("file"):
        boxes.journey = uploaded_text(upload)
        journey = read_journey(boxes.journey, str(upload.filename), MAX_EVENTS)
        return journey, _uploaded_sides(journey, boxes)
    else:
        take_pasted(boxes)
        if not boxes.journey.strip():
            raise Refused("Choose a journey file, paste a journey or pick an example.")
        journey = read_journey(boxes.journey, PASTED, MAX_EVENTS)
    return journey, side_files(journey, lambda role, _name: boxes.sides.get(role) or None, "was not pasted")


def take_pasted(boxes: Boxes) -> None:
    boxes.journey = pasted_text("journey", PASTED)
    for role in ROLES:
        boxes.sides[role] = pasted_text(role.lower(), f"The pasted {role} file", MAX_SIDE_TEXT)
    boxes.own_output = pasted_text("own_output", "Your program's output")


def _uploaded_sides(journey: Journey, boxes: Boxes) -> SideFiles:
    uploads = {
        _base_name(file.filename): file for file in request.files.getlist("side_files") if file.filename
    }

    def find(_role: str, name: str) -> str | None:
        upload = uploads.get(_base_name(name))
        return uploaded_text(upload, MAX_SIDE_TEXT) if upload else None

    for role, name in journey.names.items():
        with suppress(FormatError):  # only an event that needs the file may complain of it
            boxes.sides[role] = find(role, name) or ""
    return side_files(journey, find, "is not among the side files uploaded")


def _base_name(name: str) -> str:
    """A browser sends no folders, so line 3's "./tc/ghost" selects the upload "ghost"."""
    return PureWindowsPath(name).name
