"""On PostgreSQL, shows this process's streams the moves that other processes saved."""

from time import sleep

from app.live.hub import Hub
from app.store import news, rooms
from app.store.rooms import NoSuchRoom

RETRY_SECONDS = 1


def run(hub: Hub) -> None:
    while not hub.closed:
        try:
            _relay(hub)
        except Exception as error:  # the database may be away; the relay must outlive that
            hub.app.logger.warning("Lost touch with the database, and trying again: %s", error)
            sleep(RETRY_SECONDS)


def _relay(hub: Hub) -> None:
    with hub.app.app_context(), news.listening() as hear:
        for code in list(hub.channels):  # what was announced while nobody listened is gone
            _refresh(hub, code)
        while not hub.closed:
            for code, version in hear().items():
                channel = hub.channels.get(code)
                if channel and (version is None or version > channel.room.version):
                    _refresh(hub, code)


def _refresh(hub: Hub, code: str) -> None:
    with hub.app.app_context():
        try:
            hub.publish(rooms.load(code))
        except NoSuchRoom:
            hub.close_room(code)
