from collections import Counter

import pytest

from app.rules import circles
from app.rules.circles import Board, Game, NotStronglyConnected, Unfinished, play_games, summarise


def board(size, *arrows):
    return Board(size, Counter(arrows))


TRIANGLE = board(3, (1, 2), (2, 3), (3, 1))
STICKY = board(2, (1, 1), (1, 1), (1, 1), (1, 2), (2, 1))


def test_a_ring_takes_one_check_for_each_circle_in_each_of_ten_games():
    assert list(play_games(TRIANGLE, seed=1)) == [Game([1, 1, 1], [1, 2, 3])] * 10


def test_each_copy_of_an_arrow_adds_to_its_odds():
    assert summarise(STICKY, play_games(STICKY, 1, games=5000)).total_mean == pytest.approx(1 + 4, rel=0.03)


def test_a_seed_fixes_the_games_and_its_sign_matters():
    assert list(play_games(STICKY, 7)) == list(play_games(STICKY, 7)) != list(play_games(STICKY, -7))


def test_the_six_figures():
    games = [Game([3, 1, 1], []), Game([2, 5, 1], [])]
    assert summarise(TRIANGLE, games) == (6.5, 8, 5, 13 / 6, 1, 5)


def test_reaching_everything_from_circle_one_is_not_enough():
    with pytest.raises(NotStronglyConnected, match="no path from circle 2 to circle 1") as halt:
        next(play_games(board(3, (1, 2), (2, 3), (3, 2)), 1))
    assert halt.value.parts == [[1], [2, 3]]


def test_a_circle_with_no_arrows_is_a_part_of_its_own():
    with pytest.raises(NotStronglyConnected, match="no path from circle 1 to circle 3"):
        next(play_games(board(3, (1, 2), (2, 1)), 1))


def test_a_game_may_finish_on_its_last_allowed_check_but_no_later(monkeypatch):
    monkeypatch.setattr(circles, "MAX_CHECKS", 3)
    assert next(play_games(TRIANGLE, 1)).total == 3
    monkeypatch.setattr(circles, "MAX_CHECKS", 2)
    with pytest.raises(Unfinished, match=r"Game 1 .* never reached: 3\."):
        next(play_games(TRIANGLE, 1))
