import socket
import time
from itertools import pairwise

import pytest

from app.rules.refusal import Refused
from app.store import clock, fetches, trivia_service
from app.store.trivia_service import Category, TriviaService
from tests.banks.stored import added_banks

MATHS, ART = Category(9, "Science: Maths"), Category(10, "Art")


def fetch(service, categories, amount, report=lambda _: None):
    fetches.run(fetches.begin("Fetched", categories), TriviaService(service.url), categories, amount, report)
    return fetches.latest()


def test_it_takes_all_there_is_within_the_services_limits(app, store, service):
    result = fetch(service, [MATHS, ART], 5000)
    assert (result.questions, result.problem, len(added_banks(app)["Fetched"])) == (77, "", 77)
    assert max(service.amounts) == 50
    assert min(later - earlier for earlier, later in pairwise(service.times)) >= trivia_service.PAUSE_SECONDS


@pytest.mark.parametrize("fault", [3, 5, 429])
def test_a_lapsed_token_or_a_rate_limit_is_ridden_out(store, service, fault):
    service.faults = {2: fault}
    assert fetch(service, [MATHS], 60).questions == 60


def test_what_arrived_is_kept_when_the_service_fails(app, store, service):
    service.faults = {2: 500}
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
