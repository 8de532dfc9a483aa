"""Renders a room as named regions. The first paint and every live update come from here."""

from collections.abc import Callable, Mapping
from functools import cached_property, lru_cache
from typing import Any

from jinja2 import Environment, Template

from app.live.room import Frame
from app.rules.jeopardy import audience
from app.rules.jeopardy.view import Role, View, public_view, view
from app.store.play.rooms import Room
from app.web.jeopardy import side_scores
from app.web.jeopardy.status import Status, status_of

EVERYONE = Role()
LIVE_TEMPLATES = ("jeopardy/regions/", "jeopardy/scenes/")


def _stage_role(v: View) -> Role:
    if v.mover or v.paused or v.phase in ("lobby", "over"):
        return v.role
    return Role(audience=v.may_vote)


# Whom each region differs for: given a page's view, the least role that sees the same. The region is
# rendered from that role's view, once for all who share it, so a mistake here can never leak a secret.
REGIONS: dict[str, Callable[[View], Role]] = {
    "round": lambda _: EVERYONE,
    "podiums": lambda _: EVERYONE,
    "clock": lambda v: Role(v.role.seats) if v.mover and v.phase.startswith("final") else EVERYONE,
    "controls": lambda v: v.role if v.role.host or v.may_move_on else EVERYONE,
    "buzzers": lambda v: Role(v.role.seats),
}


class Renderer:
    """For one version of a room. It reads nothing else, so it is safe on the event loop.

    Shared regions cannot hold a CSRF token, so live ones have none and the page's script adds its own.
    """

    def __init__(self, jinja: Environment, room: Room, csrf: str = "") -> None:
        self._jinja = jinja
        self._room = room
        self._csrf = csrf
        self._views = {EVERYONE: public_view(room.game)}
        self._rendered: dict[tuple[object, ...], str] = {}
        self._frames: dict[tuple[Role, int | None], Frame] = {}

    def __call__(self, browser: str, screen: bool) -> Frame:
        role, watchers = self.role(browser, screen), self._room.audience
        if not role.audience:
            return self._frame(role, None)
        vote = watchers.votes_on(self._room.game.clue).get(browser)
        side_score = side_scores.line(watchers.members[browser], self._scores.get(browser, 0))
        return {**self._frame(role, vote), "side-score": side_score}

    def role(self, browser: str, screen: bool) -> Role:
        game = self._room.game
        if screen:
            return Role(host=browser == game.host, screen=True)
        seats = game.seats_of(browser)
        return Role(
            seats, host=browser == game.host, audience=not seats and browser in self._room.audience.members
        )

    def view(self, role: Role) -> View:
        if role not in self._views:
            self._views[role] = view(self._room.game, role, self._views[EVERYONE])
        return self._views[role]

    def _frame(self, role: Role, vote: int | None) -> Frame:
        if (role, vote) not in self._frames:
            v = self.view(role)
            self._frames[role, vote] = {
                **{name: self._region(name, least_role(v)) for name, least_role in REGIONS.items()},
                # A player's own page has no room for the audience's poll.
                "stage": self._region(
                    "stage", _stage_role(v), vote, bool(self._poll) and len(role.seats) != 1
                ),
                "status": _status(self._jinja, status_of(v, voted=vote is not None)),
                # These become data attributes of <main>.
                "@phase": "paused" if v.paused else v.phase,
                "@layout": layout_of(role),
                "@opens": str(v.opens_at or ""),
            }
        return self._frames[role, vote]

    def _region(self, name: str, role: Role, vote: int | None = None, with_poll: bool = False) -> str:
        key = (name, role, vote, with_poll)
        if key not in self._rendered:
            v = self.view(role)
            context = {"v": v, "code": self._room.code, "csrf": self._csrf}
            if name == "stage":
                context |= {"vote": vote, "poll": with_poll and self._poll} | self._beyond_the_game(v)
            self._rendered[key] = _render(self._jinja, name, context)
        return self._rendered[key]

    def _beyond_the_game(self, v: View) -> dict[str, Any]:
        match v.phase:
            case "lobby" if v.role.host or v.role.screen:
                return {"members": list(self._room.audience.members.values())}
            case "interval":
                return {"top": self._top}
            case "over":
                return {"top": self._top, "standing": self._room.standing, "game_id": self._room.game_id}
            case _:
                return {}

    @cached_property
    def _prizes(self) -> tuple[audience.Prize, ...]:
        return audience.prizes(self._room.game)

    @cached_property
    def _scores(self) -> Mapping[str, int]:
        return side_scores.scores_in(self._room)

    @cached_property
    def _poll(self) -> dict[int, int]:
        """Empty until the reveal."""
        game = self._room.game
        return self._room.audience.poll(game.clue) if game.phase in ("reveal", "final-reveal") else {}

    @cached_property
    def _top(self) -> list[tuple[str, int]]:
        watchers = self._room.audience
        best = watchers.ranking(self._prizes)[: audience.TOP_SHOWN]
        return [(watchers.members[browser], score) for browser, score in best]


def compile_room_templates(jinja: Environment) -> None:
    """At start-up, since each would hold up the event loop for tens of milliseconds."""
    for name in jinja.list_templates(filter_func=lambda name: name.startswith(LIVE_TEMPLATES)):
        jinja.get_template(name)


def layout_of(role: Role) -> str:
    if role.screen:
        return "screen"
    if role.seats:
        return "keyboard" if len(role.seats) > 1 else "player"
    return "audience" if role.audience else "host" if role.host else "guest"


def _render(jinja: Environment, region: str, context: dict[str, Any]) -> str:
    return " ".join(_template(jinja, region).render(context).split())


@lru_cache(maxsize=16)
def _template(jinja: Environment, region: str) -> Template:
    return jinja.get_template(f"jeopardy/regions/{region}.html")


@lru_cache(maxsize=1024)
def _status(jinja: Environment, status: Status) -> str:
    return _render(jinja, "status", {"status": status})
