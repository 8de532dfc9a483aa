"""Every gain and loss. Entries stay as they were played; corrections are laid over them."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace


class Entry(Struct, frozen=True, array_like=True, omit_defaults=True):
    clue: int | None  # None: a score that the host typed
    seat: int
    choice: int | None  # None: typed, spoken, or no answer in time
    amount: int
    right: bool = False
    after_clues: int | None = None  # for a typed score: how many clues it follows
    said: str = ""  # a typed answer
    ruled: Literal["plainly", "close", "by-host"] = "plainly"
    by: str = ""  # the browser of the team's member who answered

    @property
    def answered(self) -> bool:
        return self.choice is not None or bool(self.said) or self.ruled == "by-host"


class Correction(Struct, frozen=True):
    void: bool = False
    accepted: tuple[int, ...] = ()  # choices that count as right, beside the key
    skipped: bool = False  # why it is void
    by_player: bool = False  # the host who made it holds a seat
    seats: tuple[int, ...] = ()  # whose typed or spoken answers count as right after all
    kept: bool = False  # those answers have been added to the author's board

    def accepts(self, entry: Entry) -> bool:
        return entry.choice in self.accepted or entry.seat in self.seats


def corrected(entries: Iterable[Entry], corrections: Mapping[int, Correction], final: int) -> Iterator[Entry]:
    won = set()
    for entry in entries:
        if entry.clue is None or entry.clue not in corrections:
            yield entry
        elif corrections[entry.clue].void or entry.clue in won:
            continue
        elif entry.right or corrections[entry.clue].accepts(entry):
            yield replace(entry, right=True, amount=abs(entry.amount))
            if entry.clue != final:  # everyone answers the Final, so no attempt comes after another
                won.add(entry.clue)
        else:
            yield entry
