"""The files that the upload form means, of those that were chosen and pasted."""

from flask import flash, request

from app.formats.questions import Upload
from app.formats.questions.detect import is_answer_key
from app.formats.questions.usable import clean
from app.formats.text import FormatError
from app.store.imports.reader import read_aside

MAX_FILE_NAME = 200


def posted_files() -> list[Upload]:
    """Pasted text may be left from an earlier try, so beside a file it only ever completes a classic pair."""
    questions, answers = _pasted("text", "Pasted questions"), _pasted("answers_text", "Pasted answers")
    chosen_answers = _chosen("answers")
    files = _chosen("files") + chosen_answers or questions or answers
    if len(files) == 1 and (questions or answers):
        other_half = questions if chosen_answers or is_answer_key(files[0]) else answers
        if other_half and other_half != files and not _is_whole_bank(files[0]):
            files = files + other_half
    if unused := [pasted.name.lower() for pasted in questions + answers if pasted not in files]:
        flash(f"The {' and '.join(unused)} were not used.")
    return files


def _chosen(field: str) -> list[Upload]:
    return [
        Upload.read(clean(file.filename)[-MAX_FILE_NAME:], file.stream)
        for file in request.files.getlist(field)
        if file.filename
    ]


def _pasted(field: str, name: str) -> list[Upload]:
    text = request.form.get(field, "")
    # The byte order mark leaves no doubt about the encoding.
    return [Upload(name, text.encode("utf-8-sig"))] if text.strip() else []


def _is_whole_bank(file: Upload) -> bool:
    try:
        return bool(read_aside([file]).questions)
    except FormatError:
        return False
