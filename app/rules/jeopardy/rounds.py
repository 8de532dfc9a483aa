"""The passage from one phase to the next, between clues."""

from typing import Any

from msgspec.structs import replace

from app.rules.jeopardy import slot
from app.rules.jeopardy.game import CLUE_IN_PLAY, Game, Pause, Phase
from app.rules.jeopardy.settings import ms

QUIET_CLUES = 5


def enter(game: Game, phase: Phase, now: int, seconds: float, **changes: Any) -> Game:
    """Starts a phase and its clock. A pause that the host asked for begins once no clue is in play."""
    if game.pause_asked and phase not in CLUE_IN_PLAY:
        changes |= {"pause_asked": False, "pause": game.pause or Pause(now, "host")}
    return replace(game, phase=phase, turn=game.turn + 1, since=now, deadline=now + ms(seconds), **changes)


def open_round(game: Game, round_: int, control: int, now: int) -> Game:
    game = replace(game, round=round_, control=control)
    return open_board(replace(game, round_ends=slot.round_ends(game, now)), now)


def open_board(game: Game, now: int) -> Game:
    """Or the interval, if the round is over."""
    if game.quiet_clues >= QUIET_CLUES:
        game = replace(game, quiet_clues=0, pause=Pause(now, "idle"))
    seconds_left = (game.round_ends - now) / 1000
    if not game.unplayed or seconds_left <= 0:
        return enter(game, "interval", now, 2 * game.settings.beat)
    return enter(game, "board", now, min(game.settings.pick_time, seconds_left))


def finish(game: Game, now: int) -> Game:
    return replace(enter(game, "over", now, 0), deadline=None, pause=None, pause_asked=False)
