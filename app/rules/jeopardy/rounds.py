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
    deadline = None if game.host_paced else now + ms(seconds)
    return replace(
        game, phase=phase, turn=game.turn + 1, since=now, deadline=deadline, time_is_up=False, **changes
    )


def open_round(game: Game, round_: int, control: int, now: int) -> Game:
    game = replace(game, round=round_, control=control, last_ruling=None)
    return open_board(replace(game, round_ends=slot.round_ends(game, now)), now)


def open_board(game: Game, now: int) -> Game:
    """Or what follows, if the round is over."""
    if game.quiet_clues >= QUIET_CLUES:
        game = replace(game, quiet_clues=0, pause=Pause(now, "idle"))
    seconds_left = (game.round_ends - now) / 1000
    if game.unplayed and seconds_left > 0:
        return enter(game, "board", now, min(game.settings.pick_time, seconds_left))
    if game.round + 1 == game.deal.rounds and not game.deal.has_final:
        return finish(game, now)
    return enter(game, "interval", now, 2 * game.settings.beat)


def finish(game: Game, now: int) -> Game:
    return replace(
        enter(game, "over", now, 0), deadline=None, pause=None, pause_asked=False, last_ruling=None
    )
