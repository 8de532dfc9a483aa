"""A tile's value that its author typed at the front of its clue."""

import re

from app.formats.records.record import Record

LEAD = re.compile(
    r"(?:[-*] )?[(\[]?\$?(\d{1,2}[05]0)(?: (?:points|pts))?(?:[)\]]:? ?| ?[-–—:=.] ?(?!\d)| (?=[A-Z]))(\S.*)",
    re.DOTALL,
)


def take_leading_values(records: list[Record]) -> None:
    """Only if nearly all have one, and they come round again, as the years in “1900: …” would not."""
    if not records or not LEAD.match(records[0].clue):
        return
    found = [(record, lead) for record in records if not record.value and (lead := LEAD.match(record.clue))]
    if len(found) >= 0.8 * len(records) and 1 < len({lead[1] for _, lead in found}) <= len(found) / 2:
        for record, lead in found:
            record.value, record.clue = lead.groups()
