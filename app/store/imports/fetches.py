"""Downloads from Open Trivia DB. Each reply is stored as it comes, so stopping loses nothing."""

from collections.abc import Callable, Sequence

from sqlalchemy import delete, select, update

from app.formats.questions.opentdb import CREDIT
from app.formats.questions.usable import without_repeats
from app.rules.question import Question
from app.rules.refusal import Refused
from app.store import clock
from app.store.database.connection import db, writing
from app.store.database.locks import wait_for_turn
from app.store.database.running_jobs import is_running, running
from app.store.imports.trivia_service import Category, TriviaService
from app.store.models.banks import Fetch
from app.store.questions.bank_questions import add_questions
from app.store.questions.banks import add_bank, checked_name

# A live fetch reports after every call, so one this quiet is stuck or never began.
SILENT_FOR_MS = 2 * 60 * 1000
STOPPED = "It was stopped."
INTERRUPTED = "It was interrupted."
NO_QUESTIONS = "The service had no questions in those categories."
JOB = "fetch"


def latest() -> Fetch | None:
    fetch = db.session.scalar(
        select(Fetch).order_by(Fetch.id.desc()).execution_options(populate_existing=True)
    )
    if fetch and not fetch.ended and _is_dead(fetch):
        end(fetch.id, INTERRUPTED)
        return latest()
    return fetch


def begin(name: str, categories: Sequence[Category]) -> int:
    name = checked_name(name)
    if not categories:
        raise Refused("Choose at least one category.")
    latest()  # ends a dead one
    with writing():
        wait_for_turn("fetches")
        db.session.execute(delete(Fetch).where(Fetch.ended))
        if db.session.scalar(select(Fetch.id)):
            raise Refused("A fetch is already running, and the service allows one at a time.")
        db.session.add(fetch := Fetch(name=name, categories=len(categories), updated_at=clock.now()))
    return fetch.id


def run(
    fetch_id: int,
    service: TriviaService,
    categories: Sequence[Category],
    amount: int,
    report: Callable[[Fetch], None] = lambda _: None,
) -> None:
    """Takes up to `amount` questions from each category. However it ends, the fetch's row says why."""
    problem = INTERRUPTED
    with running(JOB):
        try:
            for done, category in enumerate(categories):
                fetch = _record(fetch_id, categories_done=done, category=category.name)
                for batch in service.questions(category.id, amount, lambda: report(_record(fetch_id))):
                    fetch = _keep(fetch, batch)
                    report(fetch)
            fetch = _record(fetch_id, categories_done=len(categories))
            problem = "" if fetch.questions else NO_QUESTIONS
        except Refused as refusal:
            problem = str(refusal)
        finally:
            end(fetch_id, problem)


def end(fetch_id: int, problem: str) -> None:
    with writing():
        db.session.execute(
            update(Fetch).filter_by(id=fetch_id, ended=False).values(ended=True, problem=problem)
        )


def _is_dead(fetch: Fetch) -> bool:
    # `run` names a category only once it shows as running.
    if fetch.category and not is_running(JOB):
        return True
    return fetch.updated_at < clock.now() - SILENT_FOR_MS


def _keep(fetch: Fetch, batch: list[Question]) -> Fetch:
    if not batch:
        return _record(fetch.id)
    if fetch.bank_id is None:
        bank = add_bank(fetch.name, batch, CREDIT)
        return _record(fetch.id, bank_id=bank.id, name=bank.name, questions=len(without_repeats(batch)))
    return _record(fetch.id, questions=fetch.questions + add_questions(fetch.bank_id, batch))


def _record(fetch_id: int, **progress: int | str) -> Fetch:
    """Also where a running fetch learns that it has been told to stop."""
    with writing():
        change = update(Fetch).filter_by(id=fetch_id).values(updated_at=clock.now(), **progress)
        db.session.execute(change)
        fetch = db.session.get(Fetch, fetch_id)
    if fetch is None or fetch.ended:
        raise Refused(STOPPED)
    return fetch
