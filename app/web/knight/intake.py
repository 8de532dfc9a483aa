"""A journey and its side files, from an example, an upload or the text boxes."""

from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import PureWindowsPath

from flask import request
from werkzeug.datastructures import FileStorage

from app.formats.knight import ROLES, Journey, read_journey, side_files
from app.formats.text import FormatError
from app.rules.knight.journey import SideFiles
from app.rules.refusal import Refused
from app.web.simulations import EXAMPLES, check_length, example_text, pasted_text, uploaded_text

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
    # The roles whose box served an uploaded journey. It may hold an earlier one's file, so the page says so.
    stand_ins: set[str] = field(default_factory=set)


def pasted_boxes() -> Boxes:
    """Unchecked, so that whatever is refused can be corrected in place."""
    sides = {role: pasted_text(role.lower()) for role in ROLES}
    return Boxes(pasted_text("journey"), sides, pasted_text("own_output"))


def choose_journey(boxes: Boxes) -> str:
    """Puts an example or an upload in the journey's box. Returns what messages should call the journey."""
    if example := request.form.get("example"):
        boxes.journey = example_text("knight", example, JOURNEYS)
        for role, name in read_journey(boxes.journey, example).names.items():
            if name:
                boxes.sides[role] = (EXAMPLES / "knight" / name).read_text("utf-8")
        return example
    if upload := request.files.get("file"):
        boxes.journey = uploaded_text(upload)
        return str(upload.filename)
    if not boxes.journey.strip():
        raise Refused("Choose a journey file, paste a journey or pick an example.")
    return PASTED


def read_boxes(boxes: Boxes, file: str) -> tuple[Journey, SideFiles]:
    """An uploaded side file that the journey names takes the place of the one in its box."""
    check_length(boxes.journey, file)
    check_length(boxes.own_output, "Your program's output")
    journey = read_journey(boxes.journey, file, MAX_EVENTS)
    uploads = _uploaded_sides(journey)
    for role, upload in uploads.items():
        with suppress(FormatError):  # only an event that needs the file may complain of it
            boxes.sides[role] = uploaded_text(upload, MAX_SIDE_TEXT)

    def find(role: str, _name: str) -> str | None:
        if role in uploads:
            return uploaded_text(uploads[role], MAX_SIDE_TEXT)
        if not boxes.sides[role]:
            return None
        check_length(boxes.sides[role], f"The pasted {role} file", MAX_SIDE_TEXT)
        if request.files.get("file") and "example" not in request.form:
            boxes.stand_ins.add(role)
        return boxes.sides[role]

    return journey, side_files(journey, find, "was neither uploaded nor pasted")


def _uploaded_sides(journey: Journey) -> dict[str, FileStorage]:
    """By role."""
    if "example" in request.form:
        return {}
    sent = {_base_name(file.filename): file for file in request.files.getlist("side_files") if file.filename}
    return {role: sent[_base_name(name)] for role, name in journey.names.items() if _base_name(name) in sent}


def _base_name(name: str) -> str:
    """A browser sends no folders, so line 3's "./tc/ghost" selects the upload "ghost"."""
    return PureWindowsPath(name).name
