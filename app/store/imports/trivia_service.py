"""Open Trivia DB's web service, used within its limits: https://opentdb.com/api_config.php"""

import time
from collections.abc import Callable, Iterator
from enum import IntEnum
from http import HTTPStatus
from http.client import HTTPException
from threading import Lock
from urllib.error import HTTPError
from urllib.parse import urlencode

import msgspec

from app.formats.questions import Upload, read_bank
from app.formats.questions.usable import clean
from app.formats.text import FormatError
from app.rules.question import Question
from app.rules.refusal import Refused
from app.store.imports.download import download

PAUSE_SECONDS = 5.1
TIMEOUT_SECONDS = 15  # for a whole reply
MOST_A_CALL = 50
ATTEMPTS = 5
LISTING_ATTEMPTS = 3
MAX_REPLY_BYTES = 1_000_000
STRANGE_REPLY = "Open Trivia DB sent a reply that Buzzboard cannot read. Does this network need a sign-in?"
RATE_LIMITED = "Open Trivia DB is getting too many requests from this address. Try again later."


class Setback(Refused):
    """A call failed in a way that the next may not."""


class Unreachable(Setback):
    def __init__(self) -> None:
        super().__init__("Open Trivia DB cannot be reached. Check this computer's internet connection.")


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
    results: list[msgspec.Raw] = []


class TriviaService:
    # The limit is for the address, so every instance keeps one pace.
    _turn = Lock()
    _next_call = 0.0

    def __init__(self, url: str) -> None:
        self._url = url.rstrip("/")
        self._token = ""

    def categories(self) -> list[Category]:
        listed = self._listing().trivia_categories
        if not listed:
            raise Refused("Open Trivia DB lists no categories. Try again later.")
        return sorted((Category(each.id, clean(each.name)) for each in listed), key=lambda each: each.name)

    def questions(
        self, category: int, wanted: int, before_retry: Callable[[], object] = lambda: None
    ) -> Iterator[list[Question]]:
        """Yields after every call. Asked for more than it has, the service sends none, so we halve.

        `before_retry` may raise, to give up on a failing service sooner.
        """
        scarce = False
        while wanted > 0:
            amount = min(MOST_A_CALL, (wanted + 1) // 2 if scarce else wanted)
            batch = self._batch(category, amount, before_retry)
            if batch is None:
                scarce, wanted = True, amount - 1
            else:
                wanted -= amount
            yield batch or []

    def _listing(self) -> Reply:
        """Someone is waiting for this one, so being offline is reported at once."""
        for _ in range(LISTING_ATTEMPTS - 1):
            try:
                return self._call("api_category.php")
            except Unreachable:
                raise
            except Setback:
                continue
        return self._call("api_category.php")

    def _batch(self, category: int, amount: int, before_retry: Callable[[], object]) -> list[Question] | None:
        for _ in range(2):
            if not self._token:
                self._token = self._persist("api_token.php", before_retry, command="request").token
            reply = self._persist(
                "api.php", before_retry, amount=amount, category=category, token=self._token
            )
            if reply.response_code != Code.UNKNOWN_TOKEN:
                break
            self._token = ""
        if reply.response_code not in (Code.SUCCESS, Code.TOO_FEW, Code.TOKEN_EXHAUSTED):
            raise Refused(f"Open Trivia DB refused the request (its code {reply.response_code}).")
        if not reply.results:
            return None
        try:
            return read_bank([Upload("reply", msgspec.json.encode(reply.results))]).questions
        except FormatError:
            return []  # none of these is usable, but the next may be

    def _persist(self, script: str, before_retry: Callable[[], object], **query: str | int) -> Reply:
        for _ in range(ATTEMPTS - 1):
            try:
                return self._call(script, **query)
            except Setback:
                before_retry()
        return self._call(script, **query)

    def _call(self, script: str, **query: str | int) -> Reply:
        with TriviaService._turn:
            time.sleep(max(0, TriviaService._next_call - time.monotonic()))
            try:
                reply = _get(f"{self._url}/{script}?{urlencode(query)}")
            finally:
                TriviaService._next_call = time.monotonic() + PAUSE_SECONDS
        if reply.response_code == Code.RATE_LIMIT:
            raise Setback(RATE_LIMITED)
        return reply


def _get(url: str) -> Reply:
    try:
        return msgspec.json.decode(download(url, TIMEOUT_SECONDS, MAX_REPLY_BYTES), type=Reply)
    except HTTPError as error:
        error.close()
        if error.code == HTTPStatus.TOO_MANY_REQUESTS:
            raise Setback(RATE_LIMITED) from None
        if error.code >= HTTPStatus.INTERNAL_SERVER_ERROR or error.code == HTTPStatus.REQUEST_TIMEOUT:
            raise Setback(f"Open Trivia DB is having trouble (HTTP {error.code}). Try again later.") from None
        raise Refused(f"Open Trivia DB refused the request (HTTP {error.code}).") from None
    except TimeoutError:
        raise Setback("Open Trivia DB is taking too long to answer. Try again later.") from None
    except (ConnectionError, HTTPException):
        raise Setback("The connection to Open Trivia DB broke. Try again later.") from None
    except OSError:
        raise Unreachable from None
    except (msgspec.DecodeError, UnicodeDecodeError):
        raise Setback(STRANGE_REPLY) from None
