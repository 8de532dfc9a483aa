"""What happens by itself: deadlines, bots' moves and pauses."""

from msgspec.structs import replace

from app.rules.jeopardy import bots, buzzer, clue, final, play, rounds
from app.rules.jeopardy.game import NEVER, Game, Pause
from app.rules.jeopardy.standings import lowest_scorer
from app.rules.jeopardy.wagers import limits

OVERDUE_MS = 5000


def next_due(game: Game) -> int | None:
    """When the game will next change, if no person moves."""
    if game.pause:
        return None
    deadline = buzzer.closes_at(game) if game.phase == "buzzing" else game.deadline or NEVER
    plan = bots.next_move(game)
    due = min(deadline, plan.at) if plan else deadline
    return due if due < NEVER else None


def settle(game: Game, now: int) -> Game:
    """Plays out all that fell due by `now`, each at its own instant. Returns `game` itself if nothing did."""
    while (due := next_due(game)) is not None and due <= now:
        if now - due > OVERDUE_MS:
            return stop(game, Pause(due, "unwatched"))
        plan = bots.next_move(game)
        game = play.make(game, plan.move, plan.seat, due) if plan and plan.at == due else time_up(game, due)
    return game


def stop(game: Game, pause: Pause) -> Game:
    """Pauses at once, which must cost nobody anything: not even a buzz that was already in."""
    if game.phase in ("reading", "buzzing") and game.race.presses:
        game = buzzer.decide(game, pause.since)
    return replace(game, pause=pause, pause_asked=False)


def after_outage(game: Game, now: int) -> Game:
    """The server was away for some of this phase, and nobody knows for how much.

    A deadline that it missed pauses the game. Otherwise the clock starts afresh, and forms stay valid.
    """
    if game.pause or game.deadline is None:
        return game
    if now < game.since:  # the clock was set back
        return resume(stop(game, pause := Pause(game.since, "unwatched")), pause, now)
    due = buzzer.closes_at(game) if game.phase == "buzzing" else game.deadline
    if due <= now:
        return stop(game, Pause(due, "unwatched"))
    lost = now - game.since
    game = replace(_hold_long_clocks(game, lost), since=game.since + lost, deadline=game.deadline + lost)
    if game.phase == "reading":
        return replace(game, race=replace(game.race, opens_at=game.race.opens_at + lost))
    if game.phase in ("final-wager", "final-clue"):
        return final.call_players(replace(game, final=replace(game.final, deadlines={})), now)
    return game


def time_up(game: Game, now: int) -> Game:
    match game.phase:
        case "board" if now < game.round_ends:
            return clue.open_clue(game, clue.cheapest_clue(game), now)
        case "reading":
            return buzzer.open_buzzers(game)
        case "buzzing":
            return buzzer.decide(game, now) if game.race.presses else clue.reveal(game, now)
        case "answering" if game.host_paced:  # an answer may have come at the last moment, so the host rules
            return replace(game, deadline=None, time_is_up=True)
        case "answering":
            return clue.judge(game, None, now)
        case "wager":
            game = replace(game, late_wagers=(game.answerer,))
            return clue.stake_daily_double(game, limits(game, game.answerer).low, now)
        case "reveal" if game.on_tie_break:
            return final.break_tie_or_finish(game, now)
        case "board" | "reveal":
            return rounds.open_board(game, now)
        case "interval" if game.round + 1 < game.deal.rounds:
            return rounds.open_round(game, game.round + 1, lowest_scorer(game), now)
        case "interval":
            return final.open_final(game, now)
        case "final-wager" | "final-clue" if game.host_paced:
            return final.stop_waiting(game, now)
        case "final-wager" | "final-clue":
            return final.time_out(game, now)
        case "final-reveal":
            return final.reveal_next(game, now)
        case _:
            return game


def resume(game: Game, pause: Pause, now: int) -> Game:
    """The round's and the slot's clocks stood still. The phase's clock starts afresh."""
    turn = game.turn  # a wager or an answer that was typed before the pause can still be sent
    game = replace(_hold_long_clocks(game, now - pause.since), pause=None, quiet_clues=0)
    seconds = ((game.deadline or 0) - game.since) / 1000
    match game.phase:
        case "board":
            return rounds.open_board(game, now)
        case "reading" if game.deadline is not None:
            return clue.announce_opening(game, now, seconds)
        case "buzzing":
            return clue.announce_opening(game, now)
        case "final-wager" | "final-clue":
            game = rounds.enter(game, game.phase, now, seconds, final=replace(game.final, deadlines={}))
            return final.call_players(replace(game, turn=turn), now)
        case "wager" | "answering":
            return replace(rounds.enter(game, game.phase, now, seconds), turn=turn)
        case _:
            return rounds.enter(game, game.phase, now, seconds)


def _hold_long_clocks(game: Game, stood: int) -> Game:
    slot_ends = game.slot_ends and game.slot_ends + stood
    return replace(game, round_ends=min(NEVER, game.round_ends + stood), slot_ends=slot_ends)
