"""On PostgreSQL, tells the hub which rooms other processes have changed. It runs on a thread of its own."""

from time import sleep
from typing import TYPE_CHECKING

from app.store.play import notify

if TYPE_CHECKING:
    from app.live.hub import Hub

RETRY_SECONDS = 1


def run(hub: "Hub", listener: str) -> None:
    while not hub.closed:
        try:
            _relay(hub, listener)
        except Exception as error:  # the database may be away; the relay must outlive that
            hub.app.logger.warning("Lost touch with the database, and trying again: %s", error)
            sleep(RETRY_SECONDS)


def _relay(hub: "Hub", listener: str) -> None:
    assert hub.loop
    with hub.app.app_context(), notify.listening(listener) as hear:
        hub.loop.call_soon_threadsafe(hub.refresh, None)  # what was announced while nobody listened is gone
        while not hub.closed:
            if (codes := hear()) and not hub.closed:
                hub.loop.call_soon_threadsafe(hub.refresh, codes)
