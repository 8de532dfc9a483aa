"""The knight: his limits, his curses and his death."""

from math import isqrt
from typing import Literal, NamedTuple

ARTHUR_HP = 999
MAX_LEVEL = 10
MAX_ITEMS = 99
CURSE_LENGTH = 3

Item = Literal["Remedy", "MaidenKiss", "PhoenixDown"]
Curse = Literal["tiny", "a frog"]
ANTIDOTES: dict[Curse, Item] = {"tiny": "Remedy", "a frog": "MaidenKiss"}


class Stats(NamedTuple):
    hp: int
    level: int
    remedy: int
    maidenkiss: int
    phoenixdown: int


def is_prime(number: int) -> bool:
    return number > 1 and all(number % divisor for divisor in range(2, isqrt(number) + 1))


def hero(max_hp: int) -> Literal["Arthur", "Lancelot"] | None:
    if max_hp == ARTHUR_HP:
        return "Arthur"
    return "Lancelot" if is_prime(max_hp) else None


class Knight:
    """The working state of one journey. Each change is told in `story`, with its reason."""

    def __init__(self, start: Stats) -> None:
        self.hp = self.max_hp = start.hp
        self.level = self.level_before_curse = start.level
        self.hero = hero(start.hp)
        self.items: dict[Item, int] = {
            "Remedy": start.remedy,
            "MaidenKiss": start.maidenkiss,
            "PhoenixDown": start.phoenixdown,
        }
        self.curse: Curse | None = None
        self.cursed_at = 0
        self.met: set[str] = set()
        self.rescued: bool | None = None  # None while the journey goes on
        self.story: list[str] = []

    @property
    def stats(self) -> Stats:
        return Stats(self.hp, self.level, *self.items.values())

    def tell(self, sentence: str) -> None:
        self.story.append(sentence)

    def set_hp(self, hp: int) -> None:
        self.hp = min(hp, self.max_hp)
        if hp > self.max_hp:
            self.tell(f"HP {hp} is cut to his MaxHP of {self.max_hp}.")

    def gain_levels(self, levels: int) -> None:
        verb = "stays at" if self.level == MAX_LEVEL else "rises to"
        self.level = min(self.level + levels, MAX_LEVEL)
        self.tell(f"He {verb} level {self.level}.")

    def pick_up(self, item: Item, count: int = 1) -> None:
        held = self.items[item] + count
        self.items[item] = min(held, MAX_ITEMS)
        limit = ", the most he can carry" if held > MAX_ITEMS else ""
        self.tell(f"He picks up {count} {item} and holds {self.items[item]}{limit}.")

    def spend(self, item: Item) -> bool:
        if not self.items[item]:
            return False
        self.items[item] -= 1
        return True

    def check_death(self) -> None:
        if self.hp > 0:
            return
        if not self.spend("PhoenixDown"):
            self.rescued = False
            self.tell(f"At HP {self.hp}, with no PhoenixDown, he dies.")
            return
        self.tell(f"At HP {self.hp} he falls; a PhoenixDown revives him with {self.max_hp}.")
        self.hp = self.max_hp
        if self.curse == "tiny":
            self.curse = None
            self.tell("The revival also restores his size.")

    def suffer(self, curse: Curse, position: int) -> None:
        if self.spend(ANTIDOTES[curse]):
            self.tell(f"A {ANTIDOTES[curse]} undoes the curse at once.")
            return
        self.curse, self.cursed_at = curse, position
        if curse == "tiny":
            self.hp = max(1, self.hp // 5)
            self.tell(f"He turns tiny for {CURSE_LENGTH} events, and HP shrinks to a fifth: {self.hp}.")
        else:
            self.level_before_curse, self.level = self.level, 1
            self.tell(f"He turns into a frog of level 1 for {CURSE_LENGTH} events.")

    def try_to_recover(self, position: int) -> None:
        """An antidote comes first, so one that arrives on the curse's last event is spent."""
        if self.curse is None:
            return
        if self.spend(ANTIDOTES[self.curse]):
            self._recover(f"A {ANTIDOTES[self.curse]} lifts the curse")
        elif position == self.cursed_at + CURSE_LENGTH:
            self._recover(f"The curse of event {self.cursed_at} wears off")

    def _recover(self, reason: str) -> None:
        if self.curse == "tiny":
            self.tell(f"{reason}: HP is 5 × {self.hp}.")
            self.set_hp(5 * self.hp)
        else:
            self.level = self.level_before_curse
            self.tell(f"{reason}: he is back at level {self.level}.")
        self.curse = None
