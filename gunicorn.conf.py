"""Gives `gunicorn wsgi:app` in a checkout the same settings as `buzzboard serve`."""

from app.cli.gunicorn_settings import *  # noqa: F403
