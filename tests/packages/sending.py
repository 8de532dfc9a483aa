"""Sending a file, and using its preview."""

import re
from html import unescape
from io import BytesIO


def file(data, name="quiz.csv"):
    return BytesIO(data.encode() if isinstance(data, str) else data), name


def send(person, data=None, name="quiz.csv", to="/boards/new", **fields):
    return person.post(to, **{"preview": "auto"} | fields | ({"file": file(data, name)} if data else {}))


def address(page):
    return unescape(re.search(r'id="preview"[^>]* action="([^"]*)"', page.html)[1])


def press(person, page=None, **fields):
    """Posts the preview's form with the games that it shows as ticked."""
    page = page or person.page
    ticked = re.findall(r'name="game" value="(\d+)" checked', page.html)
    return person.post(address(page), **fields | {"game": ticked + fields.get("game", [])})


def in_editor(person):
    person.home = person.page.path
    return person.board
