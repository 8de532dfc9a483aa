"""A game in hindsight. It holds only the clues that were played."""

from statistics import median

from msgspec import Struct

from app.rules.jeopardy.clue_view import Kind, Verdict, kind_of, verdict_of
from app.rules.jeopardy.game import Game, Strength
from app.rules.jeopardy.ledger import Entry
from app.rules.jeopardy.standings import contenders
from app.rules.question import Question


class Record(Struct, frozen=True):
    seat: int
    name: str
    bot: Strength | None
    score: int
    won: bool
    right: int
    wrong: int
    buzzes_won: int
    median_reaction_ms: int | None
    coryat: int


class TypedScore(Struct, frozen=True):
    name: str
    change: int


class PlayedClue(Struct, frozen=True):
    id: int
    kind: Kind
    category: str
    value: int
    question: Question
    right: tuple[int, ...]
    void: bool
    verdicts: tuple[Verdict, ...]
    scores: tuple[int, ...]  # by seat, after this clue
    skipped: bool = False
    typed_after: tuple[TypedScore, ...] = ()  # before the next clue
    typed_since: tuple[TypedScore, ...] = ()  # at any later time; a correction leaves these standing
    also_accepted: tuple[str, ...] = ()  # typed answers
    corrected: bool = False
    kept: bool = False


def records(game: Game) -> list[Record]:
    return [_record(game, seat) for seat in game.seated]


def coryat(game: Game, seat: int) -> int:
    """The score without wagering: a Daily Double earns its face value, costs nothing, and no Final counts."""
    total = 0
    for entry in game.ledger:
        if entry.seat == seat and entry.clue is not None:
            free_miss = entry.clue in game.deal.daily_doubles
            total += game.deal.value(entry.clue) * (1 if entry.right else 0 if free_miss else -1)
    return total


def played_clues(game: Game, last: int | None = None) -> list[PlayedClue]:
    wanted = game.played[-last:] if last else game.played
    typed = _typed_scores(game)
    scores = [0 for _ in game.scores]
    clues = []
    by_clue: dict[int | None, list[Entry]] = {}
    for entry in game.ledger:
        by_clue.setdefault(entry.clue, []).append(entry)
    for clue in game.played:
        attempts = by_clue.get(clue, [])
        for entry in attempts + typed.get(clue, []):
            scores[entry.seat] += entry.amount
        if clue not in wanted:
            continue
        clues.append(
            PlayedClue(
                id=clue,
                kind=kind_of(game, clue),
                category=game.deal.category(clue),
                value=game.deal.value(clue),
                question=game.deal.questions[clue],
                right=game.right_choices(clue),
                void=game.is_void(clue),
                verdicts=tuple(verdict_of(game, entry) for entry in attempts),
                scores=tuple(scores),
                skipped=game.is_void(clue) and game.corrections[clue].skipped,
                typed_after=_described(game, typed.get(clue, [])),
                typed_since=_since(game, typed, clue),
                also_accepted=game.accepted_since(clue),
                corrected=clue in game.corrections,
                kept=clue in game.corrections and game.corrections[clue].kept,
            )
        )
    return clues


def typed_since(game: Game, clue: int) -> tuple[TypedScore, ...]:
    return _since(game, _typed_scores(game), clue)


def _since(game: Game, typed: dict[int, list[Entry]], clue: int) -> tuple[TypedScore, ...]:
    if not typed:
        return ()
    later = game.played[game.played.index(clue) :]
    return _described(game, [entry for each in later for entry in typed.get(each, [])])


def _typed_scores(game: Game) -> dict[int, list[Entry]]:
    """Each score that the host typed, under the clue that it followed, or else under the first."""
    typed: dict[int, list[Entry]] = {}
    if not game.played:
        return typed
    last_answered = game.played[0]  # the best guess for entries of release 1.0, which do not say
    for entry in game.entries:
        if entry.clue is not None:
            last_answered = entry.clue
        elif entry.after_clues is None:
            typed.setdefault(last_answered, []).append(entry)
        else:
            typed.setdefault(game.played[: max(1, entry.after_clues)][-1], []).append(entry)
    return typed


def _described(game: Game, typed: list[Entry]) -> tuple[TypedScore, ...]:
    return tuple(TypedScore(game.player(entry.seat).name, entry.amount) for entry in typed)


def _record(game: Game, seat: int) -> Record:
    player = game.seated[seat]
    answers = [entry.right for entry in game.ledger if entry.seat == seat and entry.clue is not None]
    reactions = [reaction for reaction in game.reactions if reaction.seat == seat]
    return Record(
        seat=seat,
        name=player.name,
        bot=player.bot,
        score=game.scores[seat],
        won=seat in contenders(game),
        right=answers.count(True),
        wrong=answers.count(False),
        buzzes_won=sum(reaction.won for reaction in reactions),
        median_reaction_ms=round(median(reaction.ms for reaction in reactions)) if reactions else None,
        coryat=coryat(game, seat),
    )
