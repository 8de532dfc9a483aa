"""A finished game's audience as one text. A browser's id is written once, not with each of its answers."""

from msgspec import Struct, json

from app.rules.jeopardy.audience import Audience


class _Member(Struct, array_like=True):
    browser: str
    name: str
    votes: dict[int, int]  # by clue
    said: dict[int, str]


def encode(audience: Audience) -> str | None:
    """Only the answers of those who are still members."""
    members = [
        _Member(
            browser,
            name,
            {clue: votes[browser] for clue, votes in audience.votes.items() if browser in votes},
            {clue: said[browser] for clue, said in audience.said.items() if browser in said},
        )
        for browser, name in audience.members.items()
    ]
    return json.encode(members).decode() if members else None


def decode(text: str | None) -> Audience:
    audience = Audience({}, {}, {})
    for member in json.decode(text or "[]", type=list[_Member]):
        audience.members[member.browser] = member.name
        for clue, choice in member.votes.items():
            audience.votes.setdefault(clue, {})[member.browser] = choice
        for clue, said in member.said.items():
            audience.said.setdefault(clue, {})[member.browser] = said
    return audience
