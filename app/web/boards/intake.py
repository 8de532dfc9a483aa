"""The cells that were pasted into a form, or the file that was chosen there."""

from flask import flash, request
from limits import parse

from app.formats.boards.reading import MAX_BYTES, BoardReading
from app.formats.questions import Upload
from app.formats.questions.usable import clean
from app.store.imports.reader import read_board_aside
from app.web.limits import spend

FORM_BYTES = 2 * MAX_BYTES  # so that a file a little too large gets the reader's refusal, with the form
READS = parse("120 per 10 minutes")
TOO_MANY_READS = f"An address can send {READS.amount} sheets in 10 minutes. Wait a little, then try again."
MOST_NOTES = 4  # they travel in the cookie


def posted_board() -> BoardReading | None:
    chosen, text = request.files.get("file"), request.form.get("text", "")
    if chosen and chosen.filename:
        file = Upload.read(clean(chosen.filename)[-200:], chosen.stream)
    elif text.strip():
        # The byte order mark leaves no doubt about the encoding.
        file = Upload("The pasted cells", text.encode("utf-8-sig"))
    else:
        return None
    spend(READS, TOO_MANY_READS)  # a sheet that is refused has cost as much to read
    reading = read_board_aside(file, pasted=not chosen)
    if chosen and text.strip():
        reading.notes.insert(0, "The file was used, and not the pasted cells.")
    return reading


def report(summary: str, notes: list[str]) -> None:
    flash(summary, "success")
    if notes:
        more = [f"And {len(notes) - MOST_NOTES} more."] if len(notes) > MOST_NOTES else []
        flash(" ".join(notes[:MOST_NOTES] + more))
