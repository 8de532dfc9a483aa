"""Whole games between bots, for tests and for benchmarks/simulations.py."""

from app.rules.jeopardy import moves, slot
from tests.jeopardy.table import Table, deal_from, questions

BANK = questions()


def bot_game(seed, strengths=("regular",) * 3, *, minutes=None, bank=BANK):
    """The table once the game is over, and how many seconds it took."""
    dealt = deal_from(bank, seed, rounds=slot.rounds_for(minutes) if minutes else 2)
    table = Table(
        [], bots=strengths, dealt=dealt, slot_minutes=minutes, **(slot.BRISK_CLOCKS if minutes else {})
    )
    began = table.now
    while table.phase != "over":
        if table.phase == "paused":  # as a room with no person pressing does
            table.host(moves.Resume)
        table.tick()
    return table, (table.now - began) / 1000
