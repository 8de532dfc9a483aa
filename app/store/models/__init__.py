"""Every table. Importing this package registers them all with the metadata."""

from app.store.models import banks, games, results, site

__all__ = ["banks", "games", "results", "site"]
