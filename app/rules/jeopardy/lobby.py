"""Who sits where, and on which device."""

from collections.abc import Sequence
from hmac import compare_digest
from typing import Any

from msgspec.structs import replace

from app.rules.jeopardy.board import Deal
from app.rules.jeopardy.game import Game, Handover, Player, Strength
from app.rules.jeopardy.rounds import open_round
from app.rules.jeopardy.settings import ms
from app.rules.names import clean_name
from app.rules.refusal import Refused

HANDOVER_MINUTES = 10
MOST_PASSES = 12
BOT_NAMES = ("Sprocket", "Widget", "Gizmo", "Ratchet", "Dynamo", "Piston", "Cog", "Rivet")


class NameTaken(Refused):
    def __init__(self, name: str) -> None:
        super().__init__(
            f"Someone here is already called {name}. Choose another name, "
            "or if that is you on a new device, ask the host to hand your seat over."
        )


def has_free_seat(game: Game) -> bool:
    return game.phase == "lobby" and len(game.players) < game.settings.seats


def is_named(game: Game, name: str) -> bool:
    return any(player.name.casefold() == name.casefold() for player in game.seated.values())


def sit(game: Game, name: str, browser: str = "", bot: Strength | None = None, scripted: bool = True) -> Game:
    name = clean_name(name)
    if not has_free_seat(game):
        raise Refused("Every seat is taken." if game.phase == "lobby" else "The game has already begun.")
    refuse_judge(game, browser)
    if is_named(game, name):
        raise NameTaken(name)
    seat = next(seat for seat in range(game.settings.seats) if seat not in game.seated)
    return _with_players(game, [*game.players, Player(seat, name, browser, bot, scripted)])


def refuse_judge(game: Game, browser: str) -> None:
    if game.host_paced and browser in game.hosts:
        raise Refused("You are running this game and can see its answers, so you cannot play in it.")


def sit_as_guest(game: Game, browser: str, scripted: bool = True) -> Game:
    game = sit(game, "Guest", browser, scripted=scripted)
    return change_player(game, game.seats_of(browser)[-1], nameless=True)


def add_bot(game: Game, strength: Strength = "regular") -> Game:
    return sit(game, next(name for name in BOT_NAMES if not is_named(game, name)), bot=strength)


def stand(game: Game, seat: int) -> Game:
    return _with_players(game, [player for player in game.players if player.seat != seat])


def move_left(game: Game, seat: int) -> Game:
    other = (seat - 1) % game.settings.seats
    swap = {seat: other, other: seat}
    return _with_players(game, [replace(p, seat=swap.get(p.seat, p.seat)) for p in game.players])


def change_player(game: Game, seat: int, **changes: Any) -> Game:
    return _with_players(game, [replace(p, **changes) if p.seat == seat else p for p in game.players])


def start(game: Game, now: int, *, fill_with_bots: bool) -> Game:
    while fill_with_bots and has_free_seat(game):
        game = add_bot(game)
    if not game.players:
        raise Refused("Nobody has a seat yet. Have someone join, or add a bot.")
    if minutes := game.settings.slot_minutes:
        game = replace(game, slot_ends=now + ms(minutes * 60))
    return open_round(game, 0, game.deal.lot("first").choice(list(game.seated)), now)


def rematch(game: Game, deal: Deal) -> Game:
    players = tuple(game.seated.values())
    return Game(
        game.host, game.settings, deal, players, game.has_audience, turn=game.turn + 1, console=game.console
    )


def offer(game: Game, token: str, seat: int | None, now: int, *, console: bool = False) -> Game:
    if seat is not None and game.player(seat).bot:
        raise Refused("A bot's seat cannot be handed over.")
    offered = Handover(token, seat, now + ms(HANDOVER_MINUTES * 60), console)
    return _with_passes(game, [*game.handovers, offered][-MOST_PASSES:])


def pass_for(game: Game, token: str, now: int) -> Handover:
    for offered in game.handovers:
        if now <= offered.expires and compare_digest(offered.token.encode(), token.encode()):
            return offered
    raise Refused("That pass is wrong, used or out of date. Ask the host for a new one.")


def claim(game: Game, token: str, browser: str, now: int) -> Game:
    offered = pass_for(game, token, now)
    seat = offered.seat
    if (seat is not None or game.host_paced) and game.seats_of(browser):
        raise Refused("This device already has a seat. Use the pass on another one.")
    game = replace(game, last_claim=(browser, token))
    if offered.console:
        return replace(_without_passes_for(game, None), console=browser)
    if seat is None:
        return appoint_host(game, browser)
    refuse_judge(game, browser)
    return change_player(_without_passes_for(game, seat), seat, browser=browser)


def appoint_host(game: Game, browser: str) -> Game:
    return replace(_without_passes_for(game, None), host=browser, console="")


def cancel_passes(game: Game) -> Game:
    return _with_passes(game, [])


def _without_passes_for(game: Game, seat: int | None) -> Game:
    return _with_passes(game, [offered for offered in game.handovers if offered.seat != seat])


def _with_passes(game: Game, passes: Sequence[Handover]) -> Game:
    return replace(game, handover=passes[-1] if passes else None, older_handovers=tuple(passes[:-1]))


def _with_players(game: Game, players: Sequence[Player]) -> Game:
    """A pass for a seat lapses when that seat is no longer the same player's."""
    names = {player.seat: player.name for player in players if not player.removed}
    passes = [p for p in game.handovers if p.seat is None or names.get(p.seat) == game.player(p.seat).name]
    return replace(_with_passes(game, passes), players=tuple(sorted(players, key=lambda player: player.seat)))
