"""Open Trivia DB's web service, used within its limits: https://opentdb.com/api_config.php"""

import time
from collections.abc import Iterator
from enum import IntEnum
from http import HTTPStatus
from http.client import HTTPException
from threading import Lock
from urllib.error import HTTPError
from urllib.parse import urlencode
from urllib.request import Request, urlopen

import msgspec

from app.formats.questions import Upload, read_bank
from app.formats.questions.usable import clean
from app.formats.text import FormatError
from app.rules.question import Question
from app.rules.refusal import Refused

PAUSE_SECONDS = 5.1
TIMEOUT_SECONDS = 5
MOST_A_CALL = 50
ATTEMPTS = 5
MAX_REPLY_BYTES = 1_000_000
STRANGE_REPLY = "Open Trivia DB sent a reply that Buzzboard cannot read. Does this network need a sign-in?"


class Code(IntEnum):
    SUCCESS = 0
    TOO_FEW = 1
    UNKNOWN_TOKEN = 3
    TOKEN_EXHAUSTED = 4
    RATE_LIMIT = 5


class Category(msgspec.Struct, frozen=True):
    id: int
    name: str


class Reply(msgspec.Struct):
    response_code: int = Code.SUCCESS
    token: str = ""
    trivia_categories: list[Category] = []
    results: msgspec.Raw = msgspec.Raw(b"[]")


class TriviaService:
    # The limit is for the address, so every instance keeps one pace.
    _turn = Lock()
    _next_call = 0.0

    def __init__(self, url: str) -> None:
        self._url = url.rstrip("/")
        self._token = ""

    def categories(self) -> list[Category]:
        listed = self._call("api_category.php").trivia_categories
        if not listed:
            raise Refused(STRANGE_REPLY)
        return sorted((Category(each.id, clean(each.name)) for each in listed), key=lambda each: each.name)

    def questions(self, category: int, wanted: int) -> Iterator[list[Question]]:
        """Yields after every call. Asked for more than it has, the service sends none, so we halve."""
        scarce = False
        while wanted > 0:
            amount = min(MOST_A_CALL, (wanted + 1) // 2 if scarce else wanted)
            batch = self._batch(category, amount)
            if batch is None:
                scarce, wanted = True, amount - 1
            else:
                wanted -= amount
            yield batch or []

    def _batch(self, category: int, amount: int) -> list[Question] | None:
        for _ in range(2):
            self._token = self._token or self._call("api_token.php", command="request").token
            reply = self._call("api.php", amount=amount, category=category, token=self._token)
            if reply.response_code != Code.UNKNOWN_TOKEN:
                break
            self._token = ""
        if reply.response_code in (Code.TOO_FEW, Code.TOKEN_EXHAUSTED):
            return None
        if reply.response_code != Code.SUCCESS:
            raise Refused(f"Open Trivia DB refused the request (its code {reply.response_code}).")
        try:
            return read_bank([Upload("reply", bytes(reply.results))]).questions
        except FormatError:
            raise Refused(STRANGE_REPLY) from None

    def _call(self, script: str, **query: str | int) -> Reply:
        for _ in range(ATTEMPTS):
            with TriviaService._turn:
                time.sleep(max(0, TriviaService._next_call - time.monotonic()))
                reply = _get(f"{self._url}/{script}?{urlencode(query)}")
                TriviaService._next_call = time.monotonic() + PAUSE_SECONDS
            if reply.response_code != Code.RATE_LIMIT:
                return reply
        raise Refused("Open Trivia DB is getting too many requests from this address. Try again later.")


def _get(url: str) -> Reply:
    try:
        with urlopen(Request(url, headers={"User-Agent": "Buzzboard"}), timeout=TIMEOUT_SECONDS) as response:
            return msgspec.json.decode(response.read(MAX_REPLY_BYTES), type=Reply)
    except HTTPError as error:
        error.close()
        if error.code == HTTPStatus.TOO_MANY_REQUESTS:
            return Reply(Code.RATE_LIMIT)
        raise Refused(f"Open Trivia DB is having trouble (HTTP {error.code}). Try again later.") from None
    except (OSError, HTTPException):
        raise Refused(
            "Open Trivia DB cannot be reached. Check this computer's internet connection."
        ) from None
    except (msgspec.DecodeError, UnicodeDecodeError):
        raise Refused(STRANGE_REPLY) from None
