"""Keeps a form that was opened earlier from overwriting what has been saved since."""

import json
from hashlib import blake2b

from app.rules.refusal import Refused


class ChangedMeanwhile(Refused):
    pass


def version_of(*values: object) -> str:
    """A form carries this for the values that it was drawn from."""
    return blake2b(json.dumps(values).encode(), digest_size=12).hexdigest()


def would_overwrite(stored: str, seen: str | None, saving: str | None = None) -> bool:
    """A script need not say which version it saw, and a form sent twice finds its own version stored."""
    return bool(seen) and stored not in (seen, saving)
