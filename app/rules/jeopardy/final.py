"""Final Jeopardy, and the tie-break after it."""

from msgspec.structs import replace

from app.rules.jeopardy.clue import open_clue
from app.rules.jeopardy.game import Final, Game
from app.rules.jeopardy.ledger import Entry
from app.rules.jeopardy.rounds import enter, finish
from app.rules.jeopardy.settings import ms
from app.rules.jeopardy.standings import contenders

LONGEST_WAIT_FOR_AUDIENCE = 30  # seconds, once every player's answer is in


def open_final(game: Game, now: int) -> Game:
    game = replace(game, clue=game.deal.final, stake=0, final=Final(), late_wagers=())
    return call_players(enter(game, "final-wager", now, game.settings.wager_time), now)


def wager(game: Game, seat: int, amount: int, now: int) -> Game:
    return call_players(
        replace(game, final=replace(game.final, wagers=game.final.wagers | {seat: amount})), now
    )


def answer(game: Game, seat: int, choice: int | None, now: int) -> Game:
    choices = game.final.choices | {seat: choice}
    return call_players(replace(game, final=replace(game.final, choices=choices)), now)


def time_out(game: Game, now: int) -> Game:
    """For the player whose clock ran out first, or for the audience."""
    if waits_for_audience(game):
        return close_answers(game, now)
    seat = min(game.final.deadlines, key=game.final.deadlines.__getitem__)
    if game.phase == "final-wager":
        return wager(replace(game, late_wagers=(*game.late_wagers, seat)), seat, 0, now)
    return answer(game, seat, None, now)


def waits_for_audience(game: Game) -> bool:
    return game.phase == "final-clue" and not game.final.deadlines


def time_allowed(game: Game) -> int:
    return ms(game.settings.wager_time if game.phase == "final-wager" else game.settings.final_time)


def are_in(game: Game) -> list[int]:
    return list(game.final.wagers if game.phase == "final-wager" else game.final.choices)


def call_players(game: Game, now: int) -> Game:
    """Starts the clocks of those who may act now. Players who share a browser take turns."""
    next_at: dict[str | int, int] = {}
    for seat, player in game.seated.items():
        if seat not in are_in(game):
            next_at.setdefault(player.browser or seat, seat)
    deadlines = {seat: game.final.deadlines.get(seat, now + time_allowed(game)) for seat in next_at.values()}
    game = replace(game, final=replace(game.final, deadlines=deadlines))
    if deadlines:
        return replace(game, deadline=min(deadlines.values()))
    if game.phase == "final-wager":
        return call_players(enter(game, "final-clue", now, game.settings.final_time), now)
    audience_until = min(game.since + time_allowed(game), now + ms(LONGEST_WAIT_FOR_AUDIENCE))
    if game.has_audience and now < audience_until:
        return replace(game, deadline=audience_until)
    return close_answers(game, now)


def close_answers(game: Game, now: int) -> Game:
    lowest_first = tuple(sorted(game.seated, key=game.scores.__getitem__))
    game = replace(game, final=replace(game.final, unrevealed=lowest_first), played=(*game.played, game.clue))
    return reveal_next(game, now)


def reveal_next(game: Game, now: int) -> Game:
    if not game.final.unrevealed:
        return break_tie_or_finish(game, now)
    seat, *rest = game.final.unrevealed
    choice, amount = game.final.choices[seat], game.final.wagers[seat]
    right = choice == game.question.answer
    entries = (*game.entries, Entry(game.clue, seat, choice, amount if right else -amount, right))
    final = replace(game.final, unrevealed=tuple(rest))
    return enter(game, "final-reveal", now, game.settings.beat, entries=entries, final=final)


def break_tie_or_finish(game: Game, now: int) -> Game:
    left = contenders(game)
    if len(left) == 1 or game.clue + 1 not in game.deal.tie_breaks:
        return finish(game, now)
    return open_clue(replace(game, tied=tuple(sorted({*game.tied, *left}))), game.clue + 1, now)
