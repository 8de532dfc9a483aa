import json
from itertools import islice


def events_of(response):
    """Each event's regions, or its name if it has no data."""
    for event in response.response:
        kind, _, rest = event.decode().partition(": ")
        yield json.loads(rest)["regions"] if kind == "data" else rest.split("\n")[0]


def news(events):
    return next(event for event in islice(events, 50) if event != "heartbeat")
