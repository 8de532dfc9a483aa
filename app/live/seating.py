"""Changes that concern both the seats and the audience."""

from msgspec.structs import replace

from app.live import table
from app.rules.jeopardy import audience, lobby, moves
from app.rules.jeopardy.clock import settle
from app.rules.jeopardy.game import SEATS, Player
from app.rules.jeopardy.referee import require_host
from app.rules.names import clean_name
from app.rules.refusal import Refused, Stale
from app.store import clock, crowd, games, rooms
from app.store.db import writing
from app.store.rooms import Room


def join(code: str, move: moves.Join) -> Room:
    """Takes a seat if one is free, and else a place in the audience. Joining again changes nothing."""

    def step(room: Room) -> Room:
        if crowd.name_of(room, move.by) or (room.game.seats_of(move.by) and not move.shared):
            return room
        name = clean_name(move.name)
        if lobby.is_named(room.game, name) or crowd.named(room, name):
            raise lobby.NameTaken(name)
        if lobby.has_free_seat(room.game) or room.game.seats_of(move.by):
            return table.after(room, move)
        return _admit(room, move.by, name)

    return table.change(code, step)


def claim(code: str, move: moves.Claim) -> Room:
    def step(room: Room) -> Room:
        room = table.after(room, move)
        if room.game.seats_of(move.by):
            crowd.dismiss(room, move.by)
        return room

    return table.change(code, step)


def appoint_host(code: str, browser: str) -> Room:
    """For the admin, when the host is gone."""
    return table.change(
        code, lambda room: replace(room, game=replace(room.game, host=browser, handover=None))
    )


def give_seat(code: str, host: str, name: str) -> Room:
    def step(room: Room) -> Room:
        require_host(room.game, host)
        member = crowd.named(room, clean_name(name))
        if member is None:
            raise Refused("Nobody in the audience has that name.")
        return _promote(room, member.browser, member.name)

    return table.change(code, step)


def send_to_audience(code: str, move: moves.Remove) -> Room:
    def step(room: Room) -> Room:
        if room.game.phase != "lobby":
            raise Stale
        return _bench(table.after(room, move), room.game.player(move.seat or 0))

    return table.change(code, step)


def vote(code: str, browser: str, clue: int | None, letter: str) -> Room:
    """An audience answer. It leaves the game as it was, and wakes nobody."""
    with writing():
        room = rooms.load(code, lock=True)
        room = replace(room, game=settle(room.game, clock.now()))
        member = crowd.Crowd(room).member(browser)
        if member is None:
            raise Refused("Join the room first.")
        choice = audience.vote_for(room.game, clue, letter)
        if member.vote is not None:
            raise Refused("Your answer is already in.")
        crowd.record_vote(room, browser, choice)
    return room


def rematch(code: str, host: str, *, seat_audience: bool) -> Room:
    """A new game in the same room. With `seat_audience`, the audience's best replace the lowest scorers."""
    old = table.look(code)
    require_host(old.game, host)
    if old.game.phase != "over":
        raise Stale
    recipe = rooms.recipe_of(code)
    shown = [id_ for clue in (*old.game.played, old.game.clue) if (id_ := old.game.deal.questions[clue].id)]
    recipe = replace(recipe, seen=(*(id_ for id_ in recipe.seen if id_ not in shown), *dict.fromkeys(shown)))
    deal = games.new_deal(recipe)  # before the lock: a bank that has changed takes a moment to index

    def step(room: Room) -> Room:
        if room.game_id != old.game_id:
            raise Stale
        watchers, game = crowd.Crowd(room), room.game
        best = watchers.ranking[: len(SEATS)] if seat_audience else []
        by_merit = sorted(game.seated.values(), key=lambda p: (bool(p.bot), -game.scores[p.seat]))
        leaving = by_merit[len(SEATS) - len(best) :]
        room = rooms.begin_rematch(room, lobby.rematch(game, deal), recipe)
        for player in leaving:
            room = replace(room, game=lobby.stand(room.game, player.seat))
        for browser in best:
            room = _promote(room, browser, watchers.members[browser].name)
        for player in leaving:
            room = _bench(room, player)
        return room

    return table.change(code, step)


def _admit(room: Room, browser: str, name: str) -> Room:
    crowd.admit(room, browser, name)
    if room.game.has_audience and room.game.phase != "lobby":  # only the lobby shows who has come
        return room
    return replace(room, game=replace(room.game, has_audience=True))


def _promote(room: Room, browser: str, name: str) -> Room:
    crowd.dismiss(room, browser)
    return replace(room, game=lobby.sit(room.game, name, browser))


def _bench(room: Room, player: Player) -> Room:
    """One browser is either at a seat or one member of the audience."""
    if player.bot or room.game.seats_of(player.browser) or crowd.name_of(room, player.browser):
        return room
    return _admit(room, player.browser, player.name)
