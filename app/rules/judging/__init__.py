"""Rules on a typed answer. Only `judge` and `Ruling` are public; the modules inside may change."""

from app.rules.judging.ruling import Ruling, judge

__all__ = ["Ruling", "judge"]
