"""How a bot wagers, knowing only what every player knows."""

from app.rules.jeopardy.game import Game
from app.rules.jeopardy.wagers import limits


def daily_double(game: Game, seat: int, daring: float) -> int:
    low, high = limits(game, seat)
    wager = int(round(high * daring, -2 if high >= 500 else 0))
    if game.round == game.deal.rounds - 1:
        to_come = [clue for clue in game.unplayed if clue != game.clue]
        rival = _best_rival(game, seat) + sum(map(game.deal.value, to_come))
        for _ in range(game.deal.has_final + len(set(to_come) & set(game.deal.daily_doubles))):
            rival = _all_in(game, rival)
        if game.scores[seat] > rival:
            wager = min(wager, game.scores[seat] - rival - 1)
    return max(low, min(high, wager))


def final(game: Game, seat: int) -> int:
    score, rival, high = game.scores[seat], _best_rival(game, seat), limits(game, seat).high
    if score > _all_in(game, rival):
        return min(high, score - _all_in(game, rival) - 1)
    if score > rival:
        return min(high, _cover(game, score, rival))
    # Behind: stay above a leader who covers and misses, if that is possible at all.
    leader_after_a_miss = rival - _cover(game, rival, score)
    return min(high, score - leader_after_a_miss - 1) if rival > score > leader_after_a_miss else high


def _cover(game: Game, leader: int, second: int) -> int:
    return max(0, _all_in(game, second) - leader + 1)


def _all_in(game: Game, score: int) -> int:
    return score + max(score, game.deal.top_value(game.round))


def _best_rival(game: Game, seat: int) -> int:
    return max((game.scores[other] for other in game.seated if other != seat), default=0)
