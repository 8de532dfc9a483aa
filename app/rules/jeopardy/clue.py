"""One clue, from the pick to the reveal."""

from msgspec.structs import replace

from app.rules.jeopardy import slot
from app.rules.jeopardy.game import Game, Race
from app.rules.jeopardy.ledger import Entry
from app.rules.jeopardy.rounds import enter
from app.rules.jeopardy.settings import ms
from app.rules.jeopardy.standings import contenders

REOPENING = 0.5  # seconds of notice, so that every screen lights together


def open_clue(game: Game, clue: int, now: int) -> Game:
    game = replace(game, clue=clue, stake=game.deal.value(clue), race=Race(), late_wagers=())
    game = replace(game, quiet_clues=game.quiet_clues + 1)
    if game.on_daily_double:
        return enter(game, "wager", now, game.settings.wager_time, answerer=game.control)
    return announce_opening(game, now, _time_to_read(game))


def cheapest_clue(game: Game) -> int:
    return min(game.unplayed, key=game.deal.value)


def announce_opening(game: Game, now: int, seconds: float = REOPENING) -> Game:
    return enter(game, "reading", now, seconds, race=Race(opens_at=now + ms(seconds)))


def stake_daily_double(game: Game, wager: int, now: int) -> Game:
    return enter(game, "answering", now, game.settings.answer_time + _time_to_read(game), stake=wager)


def may_buzz(game: Game) -> list[int]:
    tried = [attempt.seat for attempt in game.attempts]
    return [seat for seat in (contenders(game) if game.on_tie_break else game.seated) if seat not in tried]


def judge(game: Game, choice: int | None, now: int) -> Game:
    right = choice == game.question.answer
    entry = Entry(game.clue, game.answerer, choice, game.stake if right else -game.stake, right)
    game = replace(game, entries=(*game.entries, entry), control=game.answerer if right else game.control)
    return reveal(game, now) if right else rebound(game, now)


def rebound(game: Game, now: int) -> Game:
    decided = game.on_daily_double or (game.on_tie_break and len(contenders(game)) == 1)
    if decided or not may_buzz(game) or len(game.choices_left) == 1:
        return reveal(game, now)
    return announce_opening(game, now)


def reveal(game: Game, now: int) -> Game:
    return enter(game, "reveal", now, slot.reveal_time(game, now), played=(*game.played, game.clue))


def _time_to_read(game: Game) -> float:
    return game.settings.time_to_read(game.question, audience=game.has_audience)
