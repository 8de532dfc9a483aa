"""The audience's own contest, as its phones show it."""

from collections import Counter
from dataclasses import dataclass, field
from functools import lru_cache

from markupsafe import Markup

from app.rules.jeopardy import audience
from app.rules.jeopardy.ledger import Correction
from app.rules.jeopardy.wagers import money
from app.store.play.rooms import Room

# Not a template: a reveal draws one for each member, and Jinja would take most of that time.
_LINE = Markup(
    "<p><span>{name} <small>in the audience</small></span> "
    '<b class="gold" data-side-score="{score}">{sum}</b></p>'
)


@dataclass(frozen=True)
class _Contest:
    """Votes on a revealed clue never change, so they need not be compared."""

    game_id: str
    played: tuple[int, ...]
    corrections: tuple[tuple[int, Correction], ...]
    room: Room = field(compare=False)


def scores_in(room: Room) -> Counter[str]:
    """By browser. They are summed once for each reveal or correction."""
    return _sum(_Contest(room.game_id, room.game.played, tuple(room.game.corrections.items()), room))


@lru_cache(maxsize=2 * audience.MOST_MEMBERS)
def line(name: str, score: int) -> str:
    return str(_LINE.format(name=name, score=score, sum=money(score)))


@lru_cache(maxsize=32)
def _sum(contest: _Contest) -> Counter[str]:
    return contest.room.audience.scores(contest.room.game)
