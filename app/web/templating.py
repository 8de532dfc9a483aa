"""The Jinja environment, which also renders rooms on the event loop, outside any request."""

from collections.abc import MutableMapping
from functools import lru_cache
from typing import Any

from flask import Flask, has_request_context
from flask.templating import Environment


class Templates(Environment):
    def __init__(self, app: Flask, **options: Any) -> None:
        super().__init__(app, trim_blocks=True, lstrip_blocks=True, **options)

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """Jinja's own is a ChainMap, and copying that at each render and import took a third of the time."""
        return {**self.globals, **(d or {})}


def use_templates(app: Flask) -> None:
    @lru_cache(maxsize=4096)
    def path_of(endpoint: str, **values: Any) -> str:
        return app.url_map.bind("").build(endpoint, values)

    def url_for(endpoint: str, **values: Any) -> str:
        return app.url_for(endpoint, **values) if has_request_context() else path_of(endpoint, **values)

    @lru_cache(maxsize=4096)
    def room_post_url(action: str, code: str) -> str:
        """Whichever of a room's blueprints takes that post."""
        return f"{path_of('jeopardy.pages.show', code=code)}/{action}"

    app.jinja_environment = Templates  # type: ignore[assignment]
    app.jinja_env.globals.update(url_for=url_for, room_post_url=room_post_url)
