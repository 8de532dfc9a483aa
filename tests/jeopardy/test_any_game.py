"""Seeded games of random moves, legal and not, and what must hold after every one of them."""

from contextlib import suppress
from random import Random

import pytest
from msgspec import json
from msgspec.structs import replace

from app.rules.jeopardy import moves, review
from app.rules.jeopardy.game import Game
from app.rules.jeopardy.view import Role, view
from app.rules.question import Question
from app.rules.refusal import Refused
from tests.jeopardy.table import Table, deal_from, questions

ROLES = [
    Role(),
    Role(host=True),
    Role(audience=True),
    Role(screen=True),
    Role((0,)),
    Role((1,), host=True),
    Role((2,)),
]


def random_move(lot, table):
    game = table.game
    by = {"by": lot.choice(["Ana", "Bo", "Cy", "Host", "Stranger"]), "turn": game.turn - (lot.random() < 0.1)}
    seat, letter = lot.choice([None, 0, 1, 2, 7]), lot.choice("AAABCDEz")
    if lot.random() < 0.03:
        return lot.choice(
            [
                moves.Skip(by="Host"),
                moves.AskPause(by="Host"),
                moves.Start(by="Host"),
                moves.AddBot(by="Host"),
                moves.SetScore(str(lot.randint(-2, 2) * 1000), by="Host", seat=seat),
                moves.Correct(
                    lot.choice([*game.played, game.clue]),
                    lot.choice(["void", "accept", "undo"]),
                    letter,
                    by="Host",
                ),
                lot.choice([moves.Remove, moves.EndRound, moves.EndRound, moves.EndGame])(
                    by=lot.choice(["Host", "Ana"]), seat=seat
                ),
            ]
        )
    return lot.choice(
        [
            moves.Pick(lot.choice([*game.unplayed, -1, 60]), **by),
            moves.Buzz(lot.choice([None, table.now + lot.randint(-400, 400)]), **by),
            moves.Answer(letter, **by),
            moves.Wager(lot.choice(["0", "5", "$1,000", "999999", "junk"]), **by),
            moves.MoveOn(**by),
            moves.Resume(**by),
            moves.Join("Dee", **by),
        ]
    )


def random_game(seed):
    """Every state that it passes through."""
    lot = Random(seed)
    people = lot.choice([3, 3, 2, 1])
    dealt = deal_from(questions(choices=lot.randint(3, 6)), seed, rounds=lot.randint(1, 2))
    times = {"read_time": lot.choice([None, 0]), "reveal_time": lot.choice([None, 0]), "round_time": 90}
    table = Table(
        ["Ana", "Bo", "Cy"][:people], bots=["regular"] * lot.randint(0, 3 - people), dealt=dealt, **times
    )
    table.game = replace(table.game, has_audience=seed % 2 == 1)
    for _ in range(20_000):
        before = table.game
        with suppress(Refused):
            table.do(random_move(lot, table))
        if seed % 3 == 0 and table.phase == "final-reveal":  # chance alone seldom makes a tie
            for seat in table.game.seated:
                table.host(moves.SetScore, "1000", seat=seat)
        if lot.random() < 0.002:
            table.look_away(60_000)
        if lot.random() < 0.005:
            table.outage(lot.randint(0, 8000))
        table.wait(lot.choice([0, 0, 30, 200, 1000]))
        if table.game is not before:
            yield table.game
        if table.phase == "over":
            return
    pytest.fail(f"the game stuck in {table.phase}")


def with_other_secrets(game):
    """The same game, but for everything that nobody may know yet."""
    shown = game.phase in ("reading", "buzzing", "answering", "final-clue")
    in_play = shown or game.phase in ("wager", "final-wager")

    def disguised(clue, question):
        if clue in game.played:
            return question
        if shown and clue == game.clue:
            return replace(question, answer=len(question.choices) - 1, explanation="Another reason")
        category = question.category if in_play and clue == game.clue else "Another category"
        return Question("Another question?", ("x", "y", "z"), 1, category)

    found = [
        clue for clue in game.deal.daily_doubles if clue in game.played or (in_play and clue == game.clue)
    ]
    elsewhere = [c for c in game.unplayed[:2] if c != game.clue and c not in game.deal.daily_doubles]
    dealt = replace(
        game.deal,
        seed=game.deal.seed + 1,
        questions=tuple(disguised(*numbered) for numbered in enumerate(game.deal.questions)),
        daily_doubles=(*found, *elsewhere),
    )
    final = replace(
        game.final, wagers=dict.fromkeys(game.final.wagers, 123), choices=dict.fromkeys(game.final.choices, 2)
    )
    return replace(game, deal=dealt, final=final, host="Another browser")


@pytest.mark.parametrize("seed", range(60))
def test_every_game_ends_and_scores_equal_their_ledger(seed):
    for game in random_game(seed):
        assert len(set(game.played)) == len(game.played)
        for podium in view(game, Role()).podiums:
            assert podium.score == sum(entry.amount for entry in game.ledger if entry.seat == podium.seat)
    for entry in game.entries:
        assert entry.clue is None or entry.clue in game.played
        if entry.clue is not None and entry.clue not in (*game.deal.daily_doubles, game.deal.final):
            assert entry.amount == game.deal.value(entry.clue) * (1 if entry.choice == 0 else -1)
    assert any(record.won for record in review.records(game))
    assert not game.played or list(review.played_clues(game)[-1].scores) == game.scores
    assert json.decode(json.encode(game), type=Game) == game


@pytest.mark.parametrize("seed", range(100, 115))
def test_no_roles_view_changes_when_only_a_secret_does(seed):
    for game in random_game(seed):
        other = with_other_secrets(game)
        for role in ROLES:
            if set(role.seats) <= set(game.seated):
                assert view(game, role) == view(other, role)
