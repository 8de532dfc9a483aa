"""Turns what Buzzboard refuses into a one-line error and a non-zero exit."""

from collections.abc import Iterator
from contextlib import contextmanager

import click


@contextmanager
def refusals_as_errors() -> Iterator[None]:
    from app.formats.text import FormatError
    from app.rules.refusal import Refused

    try:
        yield
    except (FormatError, Refused, OSError) as refusal:
        raise click.ClickException(str(refusal)) from None


@contextmanager
def store_open(*, serving: bool = False) -> Iterator[None]:
    from app.store.database import errors
    from app.store.database.connection import disconnect
    from app.web.base import open_store

    with refusals_as_errors(), open_store(serving=serving).app_context(), errors.explained():
        try:
            yield
        finally:
            disconnect()
