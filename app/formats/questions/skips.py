"""Skipped entries gathered by their reason, so that a report stays short."""

import re
from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from app.formats.questions.reading import Skipped

# What differs from one entry to the next: a quoted cell, or a count of choices.
PARTICULARS = re.compile(r"“.*”|^\d+")
NAMED_PLACES = 5


class SkipGroup(NamedTuple):
    entries: list[Skipped]

    @property
    def reason(self) -> str:
        first = self.entries[0].reason
        return first if all(entry.reason == first for entry in self.entries) else f"{first}, and the like"

    @property
    def places(self) -> str:
        named = "; ".join(entry.place for entry in self.entries[:NAMED_PLACES])
        more = len(self.entries) - NAMED_PLACES
        return f"{named} and {more:,} more" if more > 0 else named


def by_reason(skipped: Iterable[Skipped]) -> list[SkipGroup]:
    """The commonest first."""
    groups = defaultdict(list)
    for entry in skipped:
        groups[PARTICULARS.sub("", entry.reason)].append(entry)
    return [SkipGroup(entries) for entries in sorted(groups.values(), key=len, reverse=True)]
