"""The next game in the same room."""

from msgspec.structs import replace

from app.live import seating
from app.live.changes import Step, with_game
from app.rules.jeopardy import lobby, slot
from app.rules.jeopardy.audience import Audience
from app.rules.jeopardy.board import Deal
from app.rules.jeopardy.game import Game
from app.rules.jeopardy.referee import require_host
from app.rules.jeopardy.settings import Settings
from app.rules.refusal import Stale
from app.store.play import games
from app.store.play.dealing import Recipe
from app.store.play.rooms import Room


def recipe_for(room: Room, host: str, instead: Recipe | None = None) -> Recipe:
    """The room's own or another, with what the room has seen. Refuses if this browser may not call one."""
    require_host(room.game, host)
    game, old = room.game, room.recipe
    if game.phase != "over":
        raise Stale
    shown = [id_ for clue in (*game.played, game.clue) if (id_ := game.deal.questions[clue].id)]
    categories = list(map(game.deal.category, game.played)) if game.deal.origin == "banks" else []
    return replace(
        instead or old,
        seen=tuple(dict.fromkeys([*(id_ for id_ in old.seen if id_ not in shown), *shown])),
        seen_categories=tuple(
            dict.fromkeys([*(c for c in old.seen_categories if c not in categories), *categories])
        ),
        earlier_games=(*old.earlier_games, room.game_id) if game.played else old.earlier_games,
    )


def begin(old: Room, recipe: Recipe, deal: Deal, *, seat_audience: bool) -> Step:
    """With `seat_audience`, the best of the audience who scored replace the lowest scorers."""
    game_id = games.new_id()

    def step(room: Room, _now: int) -> Room:
        if room.game_id != old.game_id or room.game.host != old.game.host:
            raise Stale
        game, seats = room.game, room.game.settings.seats
        ranking = room.audience.ranking(game) if seat_audience and not game.settings.teams else []
        best = [browser for browser, score in ranking[:seats] if score]
        staying = [player for player in game.seated.values() if not player.gone]
        leaving = sorted(staying, key=lambda p: (bool(p.bot), -game.scores[p.seat]))[seats - len(best) :]
        fresh = replace(lobby.rematch(game, deal), settings=_settings_for(game, deal))
        room = replace(
            room, game_id=game_id, game=fresh, recipe=recipe, audience=Audience(room.audience.members)
        )
        for player in leaving:
            room = with_game(room, lobby.stand(room.game, player.seat))
        for browser in best:
            room = seating.promote(room, browser)
        for player in leaving:
            room = seating.bench(room, player)
        return room

    return step


def _settings_for(game: Game, deal: Deal) -> Settings:
    """A round's time follows the new board, unless the host typed one."""
    usual = Settings().round_time
    if game.settings.round_time != slot.time_for_any_round(game.deal, usual):
        return game.settings
    return replace(game.settings, round_time=slot.time_for_any_round(deal, usual))
