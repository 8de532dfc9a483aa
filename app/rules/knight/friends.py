"""Merlin and Asclepius, who each help once."""

from collections import Counter
from collections.abc import Callable, Sequence

from app.rules.knight.knight import Item, Knight

# One higher than the event codes for the same items.
POTIONS: dict[int, Item] = {16: "Remedy", 17: "MaidenKiss", 18: "PhoenixDown"}
POTIONS_PER_ROW = 3


def meet_merlin(knight: Knight, items: Callable[[], Sequence[str]]) -> None:
    if not _first_meeting(knight, "Merlin"):
        return
    worths = Counter(map(_worth, items()))
    gain = sum(worths.elements())
    knight.tell(f"Items that name Merlin: {worths[3]}, for 3 HP each.")
    knight.tell(f"Items that only hold his six letters: {worths[2]}, for 2 each. He gains {gain} HP.")
    knight.set_hp(knight.hp + gain)


def meet_asclepius(knight: Knight, grid: Callable[[], Sequence[Sequence[int]]]) -> None:
    if not _first_meeting(knight, "Asclepius"):
        return
    taken: Counter[Item] = Counter()
    for row in grid():
        taken.update([POTIONS[number] for number in row if number in POTIONS][:POTIONS_PER_ROW])
    knight.tell(f"Asclepius offers the first {POTIONS_PER_ROW} potions of each row: {taken.total()} in all.")
    for item, count in taken.items():
        knight.pick_up(item, count)


def _worth(item: str) -> int:
    if "Merlin" in item or "merlin" in item:
        return 3
    return 2 if all(letter in item or letter.upper() in item for letter in "merlin") else 0


def _first_meeting(knight: Knight, friend: str) -> bool:
    if friend in knight.met:
        knight.tell(f"{friend} has helped him before, and helps only once.")
        return False
    knight.met.add(friend)
    return True
