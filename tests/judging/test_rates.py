"""The rates of docs/typed-answers.md. Run with -s to see them."""

from collections import Counter

import pytest

from app.rules.judging import judge
from tests.judging.case_files import cases


@pytest.mark.parametrize("name", ["tuning", "held_out"])
def test_right_answers_pass_and_wrong_ones_do_not(name):
    got = {"right": Counter(), "wrong": Counter()}
    for label, accepted, typed in cases(name):
        got[label][judge(typed, accepted)] += 1
    print(name, got)
    assert got["right"]["right"] / got["right"].total() >= 0.95
    assert got["wrong"]["right"] / got["wrong"].total() <= 0.02
