"""Renders a room as named regions. The first paint and every live update come from here."""

from functools import cached_property, lru_cache
from typing import Any

from flask import current_app
from jinja2 import Environment, Template

from app.live.stream import Frame
from app.rules.jeopardy.view import Role, View, public_view, view
from app.store import results
from app.store.crowd import Crowd
from app.store.rooms import Room
from app.web.jeopardy.regions import Region

REGIONS = ("round", "controls", "status", "clock", "stage", "podiums", "buzzers")


class Painter:
    """For one version of a room. Browsers in the same position share one rendering.

    Shared regions cannot hold a CSRF token, so live ones have none and the page's script adds its own.
    """

    def __init__(self, room: Room, csrf: str = "") -> None:
        self.room = room
        self.csrf = csrf
        self.crowd = Crowd(room)
        self._public = public_view(room.game)
        templates = _templates(current_app.jinja_env)
        self._regions = {name: Region(templates[name]) for name in REGIONS}
        self._side_score = templates["side_score"]
        self._frames: dict[tuple[Role, int | None], Frame] = {}

    def __call__(self, browser: str, screen: bool) -> Frame:
        role = self.role(browser, screen)
        if not role.audience or not (member := self.crowd.member(browser)):
            return self._frame(role, None)
        side_score = _side_score(self._side_score, member.name, self.crowd.scores.get(browser, 0))
        return {**self._frame(role, member.vote), "side-score": side_score}

    def role(self, browser: str, screen: bool) -> Role:
        game = self.room.game
        if screen:
            return Role(host=browser == game.host, screen=True)
        seats = game.seats_of(browser)
        return Role(seats, host=browser == game.host, audience=not seats and bool(self.crowd.member(browser)))

    @cached_property
    def leaderboard(self) -> dict[str, Any]:
        placed = [(r, results.rank("jeopardy", r.score)) for r in results.of_game(self.room.game_id)]
        return {"placed": placed, "best": results.best("jeopardy"), "review": f"/review/{self.room.game_id}"}

    def _frame(self, role: Role, vote: int | None) -> Frame:
        if (role, vote) not in self._frames:
            v = view(self.room.game, role, self._public)
            context = {"code": self.room.code, "csrf": self.csrf, "vote": vote} | self._extras(v)
            regions = {name: region.render(v, context) for name, region in self._regions.items()}
            self._frames[role, vote] = regions | _attributes(v)
        return self._frames[role, vote]

    def _extras(self, v: View) -> dict[str, Any]:
        """What this phase shows from outside the game's state."""
        match v.phase:
            case "lobby" if v.role.host or v.role.screen:
                return {"members": [member.name for member in self.crowd.members.values()]}
            case "reveal" | "final-reveal" if len(v.role.seats) != 1 and self.crowd.poll:
                return {"poll": self.crowd.poll}
            case "interval":
                return {"top": self.crowd.top}
            case "over":
                return {"top": self.crowd.top} | self.leaderboard
            case _:
                return {}


def layout_of(role: Role) -> str:
    if role.screen:
        return "screen"
    if role.seats:
        return "keyboard" if len(role.seats) > 1 else "player"
    return "audience" if role.audience else "host" if role.host else "guest"


def _attributes(v: View) -> dict[str, str]:
    """These become data attributes of <main>."""
    return {
        "@phase": "paused" if v.paused else v.phase,
        "@layout": layout_of(v.role),
        "@opens": str(v.opens_at or ""),
    }


@lru_cache(maxsize=1)
def _templates(jinja: Environment) -> dict[str, Template]:
    return {name: jinja.get_template(f"jeopardy/regions/{name}.html") for name in (*REGIONS, "side_score")}


@lru_cache(maxsize=2048)
def _side_score(template: Template, name: str, score: int) -> str:
    return template.render(name=name, score=score)
