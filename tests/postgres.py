"""Throwaway databases on the server that BUZZBOARD_TEST_POSTGRES names."""

import os
import secrets
from contextlib import contextmanager
from urllib.parse import urlsplit

from tests.needs import need

SERVER = os.environ.get("BUZZBOARD_TEST_POSTGRES")


def name_in(url):
    return urlsplit(url).path.lstrip("/")


def administer(statement):
    need(SERVER, "BUZZBOARD_TEST_POSTGRES does not give the URL of a PostgreSQL server")
    import psycopg

    with psycopg.connect(SERVER, autocommit=True) as connection:
        connection.execute(statement)


@contextmanager
def new_database(like=None):
    """Gives the URL of an empty database, or of a copy of the one at `like`."""
    name = f"buzzboard_test_{secrets.token_hex(8)}"
    administer(f"CREATE DATABASE {name} TEMPLATE {name_in(like) if like else 'template0'}")
    try:
        yield urlsplit(SERVER)._replace(path=f"/{name}").geturl()
    finally:
        administer(f"DROP DATABASE {name} WITH (FORCE)")


@contextmanager
def outage(url):
    """Cuts every connection to one database, and refuses new ones until the block ends."""
    name = name_in(url)
    administer(f"ALTER DATABASE {name} ALLOW_CONNECTIONS false")
    administer(f"SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = '{name}'")
    try:
        yield
    finally:
        administer(f"ALTER DATABASE {name} ALLOW_CONNECTIONS true")
