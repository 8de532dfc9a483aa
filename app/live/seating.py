"""The steps that concern both the seats and the audience."""

from msgspec.structs import replace

from app.live.changes import Step, play, with_game
from app.rules.jeopardy import audience, lobby, moves
from app.rules.jeopardy.board import Deal
from app.rules.jeopardy.game import Player
from app.rules.jeopardy.referee import require_host, someone_pressed
from app.rules.names import clean_name
from app.rules.refusal import Refused, Stale
from app.store.play import games
from app.store.play.dealing import Recipe
from app.store.play.rooms import Room


def join(move: moves.Join) -> Step:
    """Takes a seat if one is free, and else a place in the audience. Joining again changes nothing."""

    def step(room: Room, now: int) -> Room:
        seated = room.game.seats_of(move.by)
        if move.by in room.audience.members or (seated and not move.shared):
            return room
        lobby.refuse_judge(room.game, move.by)
        name = clean_name(move.name)
        if lobby.is_named(room.game, name) or room.audience.named(name):
            raise lobby.NameTaken(name)
        if lobby.has_free_seat(room.game) or seated:
            return play(move)(room, now)
        return _admit(room, move.by, name)

    return step


def claim(move: moves.Claim) -> Step:
    def step(room: Room, now: int) -> Room:
        room = play(move)(room, now)
        is_judge = room.game.host_paced and move.by in room.game.hosts
        if (is_judge or room.game.seats_of(move.by)) and move.by in room.audience.members:
            return replace(room, audience=room.audience.dismiss(move.by))
        return room

    return step


def appoint_host(browser: str) -> Step:
    """For the admin, when the host is gone."""
    return lambda room, _now: with_game(room, lobby.appoint_host(lobby.cancel_passes(room.game), browser))


def give_seat(host: str, name: str) -> Step:
    def step(room: Room, _now: int) -> Room:
        require_host(room.game, host)
        browser = room.audience.named(clean_name(name))
        if browser is None:
            raise Refused("Nobody in the audience has that name.")
        return _promote(room, browser)

    return step


def send_to_audience(move: moves.Remove) -> Step:
    def step(room: Room, now: int) -> Room:
        if room.game.phase != "lobby":
            raise Stale
        return _bench(play(move)(room, now), room.game.player(move.seat or 0))

    return step


def vote(browser: str, clue: int | None, letter: str, text: str = "") -> Step:
    def step(room: Room, _now: int) -> Room:
        if browser not in room.audience.members:
            raise Refused("Join the room first.")
        if room.game.question.is_open:
            choice, said = audience.typed_vote(room.game, clue, text)
        else:
            choice, said = audience.vote_for(room.game, clue, letter), ""
        voted = room.audience.with_vote(room.game.clue, browser, choice, said)
        return replace(room, game=someone_pressed(room.game), audience=voted)

    return step


def rematch_recipe(room: Room, host: str) -> Recipe:
    """How to deal the next game. Refuses if this browser may not call one now."""
    require_host(room.game, host)
    game, recipe = room.game, room.recipe
    if game.phase != "over":
        raise Stale
    shown = [id_ for clue in (*game.played, game.clue) if (id_ := game.deal.questions[clue].id)]
    seen = (*(id_ for id_ in recipe.seen if id_ not in shown), *dict.fromkeys(shown))
    earlier = (*recipe.earlier_games, room.game_id) if game.played else recipe.earlier_games
    return replace(recipe, seen=seen, earlier_games=earlier)


def rematch(old: Room, recipe: Recipe, deal: Deal, *, seat_audience: bool) -> Step:
    """A new game in the same room. With `seat_audience`, the audience's best replace the lowest scorers."""
    game_id = games.new_id()

    def step(room: Room, _now: int) -> Room:
        if room.game_id != old.game_id or room.game.host != old.game.host:
            raise Stale
        game = room.game
        best = room.audience.ranking(game)[: game.settings.seats] if seat_audience else []
        by_merit = sorted(game.seated.values(), key=lambda p: (bool(p.bot), -game.scores[p.seat]))
        leaving = by_merit[game.settings.seats - len(best) :]
        room = replace(room, game_id=game_id, game=lobby.rematch(game, deal), recipe=recipe)
        room = replace(room, audience=audience.Audience(room.audience.members))
        for player in leaving:
            room = with_game(room, lobby.stand(room.game, player.seat))
        for browser, _ in best:
            room = _promote(room, browser)
        for player in leaving:
            room = _bench(room, player)
        return room

    return step


def _admit(room: Room, browser: str, name: str) -> Room:
    game = room.game if room.game.has_audience else replace(room.game, has_audience=True)
    return replace(room, game=game, audience=room.audience.admit(browser, name))


def _promote(room: Room, browser: str) -> Room:
    game = lobby.sit(room.game, room.audience.members[browser], browser)
    return replace(room, game=game, audience=room.audience.dismiss(browser))


def _bench(room: Room, player: Player) -> Room:
    """One browser is either at a seat or one member of the audience."""
    if not player.browser or room.game.seats_of(player.browser) or player.browser in room.audience.members:
        return room
    if room.audience.named(player.name):
        raise lobby.NameTaken(player.name)
    return _admit(room, player.browser, player.name)
