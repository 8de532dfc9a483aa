import socket
import subprocess
import sys
import time
import urllib.request
from contextlib import contextmanager, suppress
from itertools import pairwise
from threading import Event, Thread
from urllib.error import URLError

import pytest
from markupsafe import Markup

from app.rules.refusal import Refused
from app.store import clock
from app.store.imports import fetches, trivia_service
from app.store.imports.download import download
from app.store.imports.trivia_service import Category, TriviaService
from tests.banks.stored import added_banks
from tests.server import BUZZBOARD, environment, wait_until

MATHS, ART = Category(9, "Science: Maths"), Category(10, "Art")


def fetch(service, categories, amount, report=lambda _: None):
    fetches.run(fetches.begin("Fetched", categories), TriviaService(service.url), categories, amount, report)
    return fetches.latest()


def test_it_takes_all_there_is_within_the_services_limits(app, store, service):
    result = fetch(service, [MATHS, ART], 5000)
    assert (result.questions, result.problem, len(added_banks(app)["Fetched"])) == (77, "", 77)
    assert max(service.amounts) == 50
    assert min(later - earlier for earlier, later in pairwise(service.times)) >= trivia_service.PAUSE_SECONDS


@pytest.mark.parametrize("fault", [3, 5, 429, 500, 502])
def test_a_lapsed_token_a_rate_limit_or_one_server_error_is_ridden_out(store, service, fault):
    service.faults = {2: fault}
    assert fetch(service, [MATHS], 60).questions == 60


def test_what_arrived_is_kept_when_the_service_fails(app, store, service):
    service.faults = dict.fromkeys(range(2, 2 + trivia_service.ATTEMPTS), 500)
    assert "HTTP 500" in fetch(service, [MATHS], 60).problem
    assert len(added_banks(app)["Fetched"]) == 50


def test_what_arrived_is_kept_when_the_admin_stops_it(admin, store, service):
    result = fetch(service, [ART, MATHS], 5, lambda _: admin.post("/admin/fetch/stop"))
    assert (result.questions, result.problem, service.amounts) == (5, fetches.STOPPED, [5])


def test_one_fetch_runs_at_a_time_unless_its_process_has_died(store, monkeypatch):
    fetches.begin("First", [ART])
    with pytest.raises(Refused, match="already running"):
        fetches.begin("Second", [ART])
    later = clock.now() + fetches.SILENT_FOR_MS + 1
    monkeypatch.setattr(clock, "now", lambda: later)
    assert fetches.latest().problem == fetches.INTERRUPTED
    fetches.begin("Second", [ART])


def test_the_admin_chooses_categories_and_watches_them_arrive(app, admin, service):
    assert 'value="10 Art"' in admin.post("/admin/fetch/categories").text
    admin.post("/admin/fetch", data={"category": "10 Art", "name": "Web", "amount": 5})
    deadline = time.monotonic() + 10
    while "Open the bank" not in (page := admin.get("/admin/fetch").text) and time.monotonic() < deadline:
        time.sleep(0.02)
    assert "1 of 1 categories done" in page
    assert added_banks(app)["Web"][0].text == 'Is "10.6" it?'
    assert "CC BY-SA 4.0" in admin.get("/admin").text


def test_the_command_lists_and_fetches_categories(buzzboard, service):
    assert buzzboard("fetch").output == " 10  Art\n  9  Science: Maths\n"
    assert "no category “Cats”" in buzzboard("fetch", "Cats").output
    result = buzzboard("fetch", "maths", "10", "--amount", "7")
    assert (result.exit_code, "Kept 14 questions" in result.output, "CC BY-SA" in result.output) == (
        0,
        True,
        True,
    )


def test_with_no_internet_it_says_so_and_stores_nothing(app, admin, buzzboard, service, monkeypatch):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        app.config["OPENTDB_URL"] = url = f"http://127.0.0.1:{closed.getsockname()[1]}"
        monkeypatch.setenv("BUZZBOARD_OPENTDB_URL", url)
        assert "cannot be reached" in admin.post("/admin/fetch/categories", follow_redirects=True).text
        result = buzzboard("fetch", "Art")
    assert (result.exit_code, "cannot be reached" in result.output, added_banks(app)) == (1, True, {})


def test_an_empty_service_makes_no_bank_and_says_so(app, admin, buzzboard, service):
    service.left[ART.id] = []
    result = buzzboard("fetch", "Art")
    assert (result.exit_code, fetches.NO_QUESTIONS in result.output, added_banks(app)) == (1, True, {})
    page = Markup(admin.get("/admin/fetch").text).striptags()
    assert "Nothing was fetched for “Open Trivia DB”" in page
    assert fetches.NO_QUESTIONS in page


def test_success_with_no_results_counts_as_empty(store, service):
    service.reply = lambda *_: (200, {"response_code": 0, "results": []})
    assert fetch(service, [ART], 5).problem == fetches.NO_QUESTIONS


@pytest.mark.parametrize(
    "failure", [TimeoutError(), ConnectionResetError(), URLError("no route"), b'{"results": [{"ty']
)
def test_one_slow_broken_or_garbled_reply_is_ridden_out(store, service, monkeypatch, failure):
    failures = [failure]

    def fail_once(url, *limits):
        if "api.php" not in url or not failures:
            return download(url, *limits)
        if isinstance(failures.pop(), bytes):
            return failure
        raise failure

    monkeypatch.setattr(trivia_service, "download", fail_once)
    result = fetch(service, [ART], 5)
    assert (result.questions, result.problem, failures) == (5, "", [])


def test_listing_the_categories_rides_out_a_server_error(service):
    replies = [(502, {}), service.reply("/api_category.php", {})]
    service.reply = lambda *_: replies.pop(0)
    assert TriviaService(service.url).categories() == [ART, MATHS]


def test_stopping_does_not_wait_for_every_retry(admin, store, service):
    service.faults = dict.fromkeys(range(10), 502)
    result = fetch(service, [ART], 5, lambda _: admin.post("/admin/fetch/stop"))
    assert (result.problem, service.amounts) == (fetches.STOPPED, [5, 5])


@contextmanager
def endless_reply(opening):
    """The address of a server that sends `opening`, then a space now and then for as long as it is open."""
    closed = Event()

    def trickle():
        with suppress(OSError), listener.accept()[0] as connection:
            connection.sendall(opening)
            while not closed.wait(0.01):
                connection.sendall(b" ")

    with socket.create_server(("127.0.0.1", 0)) as listener:
        Thread(target=trickle, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{listener.getsockname()[1]}"
        finally:
            closed.set()


@pytest.mark.parametrize("opening", [b"HTTP/1.1 200 OK\r\nServer:", b"HTTP/1.1 200 OK\r\n\r\n{"])
def test_a_reply_that_trickles_is_given_up_and_blocks_no_later_fetch(store, service, monkeypatch, opening):
    with endless_reply(opening) as url:
        with monkeypatch.context() as impatient:
            impatient.setattr(trivia_service, "TIMEOUT_SECONDS", 0.2)
            impatient.setattr(trivia_service, "ATTEMPTS", 1)
            fetches.run(fetches.begin("Slow", [ART]), TriviaService(url), [ART], 5)
        assert "taking too long" in fetches.latest().problem
        assert fetch(service, [ART], 5).questions == 5


def test_a_fetch_whose_process_is_killed_shows_as_interrupted_at_once(app, store, service, monkeypatch):
    monkeypatch.setattr(fetches, "SILENT_FOR_MS", 10**9)
    settings = {"BUZZBOARD_OPENTDB_URL": service.url, "BUZZBOARD_DATABASE_URL": app.config["DATABASE_URL"]}
    command = [BUZZBOARD, "fetch", "--all", "--amount=5000"]
    with subprocess.Popen(command, env=environment(app.config["HOME"], settings)) as process:
        try:
            wait_until(lambda: fetches.latest() and fetches.latest().category)
            assert not fetches.latest().ended
        finally:
            process.kill()
    assert wait_until(lambda: fetches.latest().problem) == fetches.INTERRUPTED
    assert fetch(service, [ART], 5).questions == 5


def test_macos_is_never_asked_for_its_proxies(service, monkeypatch):
    asked = []
    monkeypatch.setattr(urllib.request, "getproxies", lambda: asked.append("proxies") or {})
    monkeypatch.setattr(sys, "platform", "darwin")
    assert (TriviaService(service.url).categories(), asked) == ([ART, MATHS], [])


def test_a_refused_form_keeps_its_name_and_amount_and_links_the_licence(admin):
    page = admin.post("/admin/fetch", data={"offered": "10 Art", "name": "Mine", "amount": 250}).text
    assert 'value="Mine"' in page
    assert 'value="250" selected' in page
    assert 'href="https://creativecommons.org/licenses/by-sa/4.0/"' in page
