"""Who sits where, and on which device."""

from collections.abc import Sequence
from hmac import compare_digest
from typing import Any

from msgspec.structs import replace

from app.rules.jeopardy.board import Deal
from app.rules.jeopardy.game import SEATS, Game, Handover, Player, Strength
from app.rules.jeopardy.rounds import open_round
from app.rules.jeopardy.settings import ms
from app.rules.names import clean_name
from app.rules.refusal import Refused

HANDOVER_MINUTES = 10
BOT_NAMES = ("Sprocket", "Widget", "Gizmo", "Ratchet", "Dynamo", "Piston")


class NameTaken(Refused):
    def __init__(self, name: str) -> None:
        super().__init__(
            f"Someone here is already called {name}. Choose another name, "
            "or if that is you on a new device, ask the host to hand your seat over."
        )


def has_free_seat(game: Game) -> bool:
    return game.phase == "lobby" and len(game.players) < len(SEATS)


def is_named(game: Game, name: str) -> bool:
    return any(player.name.casefold() == name.casefold() for player in game.seated.values())


def sit(game: Game, name: str, browser: str = "", bot: Strength | None = None, scripted: bool = True) -> Game:
    name = clean_name(name)
    if not has_free_seat(game):
        raise Refused("Every seat is taken." if game.phase == "lobby" else "The game has already begun.")
    if is_named(game, name):
        raise NameTaken(name)
    seat = next(seat for seat in SEATS if seat not in game.seated)
    return _with_players(game, [*game.players, Player(seat, name, browser, bot, scripted)])


def add_bot(game: Game, strength: Strength = "regular") -> Game:
    return sit(game, next(name for name in BOT_NAMES if not is_named(game, name)), bot=strength)


def stand(game: Game, seat: int) -> Game:
    return _with_players(game, [player for player in game.players if player.seat != seat])


def move_left(game: Game, seat: int) -> Game:
    other = (seat - 1) % len(SEATS)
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
    return Game(game.host, game.settings, deal, players, game.has_audience, turn=game.turn + 1)


def offer(game: Game, token: str, seat: int | None, now: int) -> Game:
    if seat is not None and game.player(seat).bot:
        raise Refused("A bot's seat cannot be handed over.")
    return replace(game, handover=Handover(token, seat, now + ms(HANDOVER_MINUTES * 60)))


def claim(game: Game, token: str, browser: str, now: int) -> Game:
    offered = game.handover
    if not offered or now > offered.expires or not compare_digest(offered.token.encode(), token.encode()):
        raise Refused("That pass is wrong, used or out of date. Ask the host for a new one.")
    game = replace(game, handover=None)
    return (
        replace(game, host=browser)
        if offered.seat is None
        else change_player(game, offered.seat, browser=browser)
    )


def _with_players(game: Game, players: Sequence[Player]) -> Game:
    seats = {player.seat: player.name for player in players if not player.removed}
    offered = game.handover
    if offered and offered.seat is not None and seats.get(offered.seat) != game.player(offered.seat).name:
        offered = None  # the seat that was offered is no longer that player's
    return replace(game, players=tuple(sorted(players, key=lambda player: player.seat)), handover=offered)
