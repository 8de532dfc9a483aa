"""Rules on a typed answer."""

from app.rules.judging.ruling import Ruling, judge

__all__ = ["Ruling", "judge"]
