"""Renders a region once for all the views that would get the same HTML from it."""

from collections.abc import Mapping
from typing import Any

from jinja2 import Template

from app.rules.jeopardy.view import View


class Region:
    """A template's output depends only on what it reads, so views that agree on those fields share it."""

    def __init__(self, template: Template) -> None:
        self._template = template
        self._rendered: list[tuple[Mapping[str, Any], dict[str, Any], str]] = []

    def render(self, v: View, context: Mapping[str, Any]) -> str:
        for earlier_context, fields, html in self._rendered:
            if earlier_context == context and all(getattr(v, name) == fields[name] for name in fields):
                return html
        reader = _Reader(v)
        html = " ".join(self._template.render(context, v=reader).split())
        self._rendered.append((context, vars(reader), html))
        return html


class _Reader:
    """Stands in for a view. Its `vars` are the fields that have been read."""

    __slots__ = ("__dict__", "_view")

    def __init__(self, v: View) -> None:
        self._view = v

    def __getattr__(self, name: str) -> Any:
        setattr(self, name, value := getattr(self._view, name))
        return value
