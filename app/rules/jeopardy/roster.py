"""Who took part in a finished game. After the end only moderation and passes change that."""

from typing import NamedTuple

from msgspec.structs import replace

from app.rules.jeopardy.audience import Audience
from app.rules.jeopardy.game import Game, Player

REMOVED = "Removed player"


class Amendments(NamedTuple):
    """By browser. Joining, leaving and changing teams are none: they concern the next game."""

    renamed: dict[str, str]
    removed: set[str]
    moved: dict[str, str]  # a place in the audience, to a new browser


def amendments(before: Game, old_audience: Audience, after: Game, audience: Audience) -> Amendments:
    old, new = _names(before, old_audience), _names(after, audience)
    claimant, token = after.last_claim or ("", "")
    return Amendments(
        renamed={browser: name for browser, name in new.items() if old.get(browser, name) != name},
        removed=set(after.house.banned) - set(before.house.banned),
        moved={each.member: claimant for each in before.handovers if each.member and each.token == token},
    )


def at_the_end(game: Game) -> Game:
    """A name may be why its owner was removed, so it is not kept."""
    players = (
        replace(player, name=REMOVED) if player.removed and player.browser in game.house.banned else player
        for player in game.players
    )
    return replace(game, players=tuple(players))


def amend_players(kept: Game, latest: Game, changes: Amendments) -> Game:
    """The latest state, with the people who played it."""
    players = (_amended(player, latest.player(player.seat), changes) for player in kept.players)
    return replace(latest, players=tuple(players), has_audience=kept.has_audience)


def amend_audience(kept: Audience, changes: Amendments) -> Audience:
    for old, new in changes.moved.items():
        if old in kept.members and new not in kept.members:
            kept = kept.hand_over(old, new)
    members = {
        b: changes.renamed.get(b, name) for b, name in kept.members.items() if b not in changes.removed
    }
    return replace(kept, members=members)


def _amended(kept: Player, latest: Player, changes: Amendments) -> Player:
    if kept.removed:
        return kept
    members = tuple(
        replace(member, name=changes.renamed.get(member.browser, member.name))
        for member in kept.members
        if member.browser not in changes.removed
    )
    browser = "" if kept.browser in changes.removed else (kept if latest.gone else latest).browser
    return replace(kept, name=latest.name, browser=browser, members=members)


def _names(game: Game, audience: Audience) -> dict[str, str]:
    return audience.members | {m.browser: m.name for player in game.players for m in player.members}
