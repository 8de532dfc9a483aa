"""The order of work for each event."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from typing import NamedTuple

from app.rules.knight import fights, friends, mushrooms
from app.rules.knight.knight import Curse, Item, Knight, Stats

GHOST = "13"
FOES = {
    "1": "MadBear",
    "2": "Bandit",
    "3": "LordLupin",
    "4": "Elf",
    "5": "Troll",
    "6": "Shaman",
    "7": "Siren Vajsh",
}
FINDS: dict[str, Item] = {"15": "Remedy", "16": "MaidenKiss", "17": "PhoenixDown"}
OTHERS = {
    "0": "Bowser gives up",
    "11": "MushMario",
    "12": "MushFib",
    "18": "Merlin",
    "19": "Asclepius",
    "99": "Bowser",
}
TITLES = {**FOES, **FINDS, **OTHERS}


class SideFiles(NamedTuple):
    """Each is called at most once, and only when an event needs it."""

    ghost: Callable[[], Sequence[int]]
    asclepius: Callable[[], Sequence[Sequence[int]]]
    merlin: Callable[[], Sequence[str]]


class Step(NamedTuple):
    """An event, and the knight as it left him."""

    position: int
    code: str
    story: list[str]
    stats: Stats
    curse: Curse | None
    rescued: bool | None

    @property
    def title(self) -> str:
        return "MushGhost" if self.code.startswith(GHOST) else TITLES.get(self.code, "An empty road")

    @property
    def line(self) -> str:
        """The classic program's output for this event."""
        hp, level, remedy, maidenkiss, phoenixdown = self.stats
        rescue = -1 if self.rescued is None else int(self.rescued)
        return f"HP={hp}, {level=}, {remedy=}, {maidenkiss=}, {phoenixdown=}, {rescue=}"


def adventure_to_koopa(start: Stats, events: Sequence[str], side: SideFiles) -> Iterator[Step]:
    """Event codes are text, because a ghost code can have any number of digits."""
    knight = Knight(start)
    bites = cache(lambda: mushrooms.ghost_bites(side.ghost()))
    for position, code in enumerate(events, 1):
        knight.story = []
        if code.startswith(GHOST):
            mushrooms.eat_ghosts(knight, code.removeprefix(GHOST), bites)
        else:
            _meet(knight, code, position, side)
        if knight.rescued is None:
            knight.try_to_recover(position)
            if position == len(events):
                knight.rescued = True
                knight.tell("He has survived the last event: Guinevere is free.")
        yield Step(position, code, knight.story, knight.stats, knight.curse, knight.rescued)
        if knight.rescued is not None:
            return


def _meet(knight: Knight, code: str, position: int, side: SideFiles) -> None:
    match code:
        case "0":
            knight.rescued = True
            knight.tell("Bowser surrenders and sets Guinevere free.")
        case _ if code in FOES:
            fights.fight(knight, FOES[code], position)
        case "11":
            mushrooms.eat_mario(knight)
        case "12":
            mushrooms.eat_fib(knight)
        case _ if code in FINDS:
            knight.pick_up(FINDS[code])
        case "18":
            friends.meet_merlin(knight, side.merlin)
        case "19":
            friends.meet_asclepius(knight, side.asclepius)
        case "99":
            fights.face_bowser(knight)
        case _:
            knight.tell("No event has this code. It takes a position and changes nothing.")
