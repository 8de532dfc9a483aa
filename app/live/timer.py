"""Fires the deadlines of watched rooms. Any request would settle them; this only makes it prompt."""

from app.live import table
from app.live.hub import Channel, Hub
from app.store import clock
from app.store.rooms import NoSuchRoom

LONGEST_NAP = 1.0  # seconds; after a laptop's sleep, the wall clock is looked at again soon
SHORTEST_NAP = 0.002  # while a waiting press holds a deadline back


def run(hub: Hub) -> None:
    while not hub.closed:
        hub.deadline_moved.clear()
        for code, channel in list(hub.channels.items()):
            if channel.due is not None and channel.due <= clock.now():
                _fire(hub, code, channel)
        dues = [due for channel in list(hub.channels.values()) if (due := channel.due) is not None]
        nap = (min(dues) - clock.now()) / 1000 if dues else LONGEST_NAP
        hub.deadline_moved.wait(min(LONGEST_NAP, max(SHORTEST_NAP, nap)))


def _fire(hub: Hub, code: str, channel: Channel) -> None:
    if not any(stream.connected() for stream in channel.streams):
        # Clocks run only while someone is watching, and a closed tab is not noticed until it is written to.
        for stream in channel.streams:
            hub.unsubscribe(code, stream)
            stream.end()
        return
    with hub.app.app_context():
        try:
            table.catch_up(code)
        except NoSuchRoom:
            hub.close_room(code)
        except Exception:  # the database may be full, locked or away; the timer must outlive that
            hub.app.logger.exception("Could not settle room %s", code)
            channel.due = clock.now() + 1000
