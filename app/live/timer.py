"""Fires the deadlines of watched rooms. Any request would settle them; this only makes it prompt."""

from contextlib import suppress

from app.live import table
from app.live.hub import LONGEST_NAP, Channel, Hub
from app.store import clock
from app.store.rooms import NoSuchRoom

SHORTEST_NAP = 0.002  # seconds, while a waiting press holds a deadline back


def run(hub: Hub) -> None:
    while not hub.closed:
        hub.deadline_moved.clear()
        now = clock.now()
        overdue = {code: c for code, c in list(hub.channels.items()) if c.due is not None and c.due <= now}
        if watched := {code: c for code, c in overdue.items() if _still_watched(hub, code, c)}:
            _fire(hub, watched)
        dues = [due for channel in list(hub.channels.values()) if (due := channel.due) is not None]
        nap = (min(dues) - clock.now()) / 1000 if dues else LONGEST_NAP
        hub.deadline_moved.wait(min(LONGEST_NAP, max(SHORTEST_NAP, nap)))


def _still_watched(hub: Hub, code: str, channel: Channel) -> bool:
    """Clocks run only while someone is watching, and a closed tab is not noticed until it is written to."""
    if any(stream.connected() for stream in channel.streams):
        return True
    for stream in channel.streams:
        hub.unsubscribe(code, stream)
        stream.end()
    return False


def _fire(hub: Hub, channels: dict[str, Channel]) -> None:
    with hub.app.app_context():
        if len(channels) > 1:
            with suppress(Exception):  # one room's trouble must not stop the others, so each tries alone
                table.catch_up_together(channels)
                return
        for code, channel in channels.items():
            try:
                table.catch_up(code)
            except NoSuchRoom:
                hub.close_room(code)
            except Exception:  # the database may be full, locked or away; the timer must outlive that
                hub.app.logger.exception("Could not settle room %s", code)
                channel.due = clock.now() + 1000
