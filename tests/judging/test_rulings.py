import csv

import pytest

from app.rules.judging import judge
from tests.judging.case_files import cases


@pytest.mark.parametrize("ruling", ["right", "close", "wrong"])
def test_each_rule_gives_its_ruling(ruling):
    chosen = [(typed, accepted) for wanted, accepted, typed in cases("rules") if wanted == ruling]
    assert chosen
    assert [case for case in chosen if judge(*case) != ruling] == []


@pytest.mark.parametrize("typed", ["", " ", "\t\n", "\u00a0", "\u200b"])
def test_a_blank_is_wrong_even_against_a_blank(typed):
    assert judge(typed, ["Rome", "", " ", "(Rome)"]) == "wrong"


def test_nothing_is_right_without_an_accepted_answer():
    assert judge("Rome", []) == "wrong"


def test_a_bar_parts_two_answers_in_one_text():
    assert judge("ceylon", ["Sri Lanka | Ceylon"]) == "right"


def test_an_overlong_text_is_only_compared_verbatim():
    essay = "the long answer " * 100
    assert judge(essay.upper(), [essay]) == "right"
    assert judge(essay + "!", [essay]) == "wrong"


def test_a_specimen_passes_only_if_it_is_right(corpus):
    with (corpus / "specimens" / "typed-answers.csv").open(encoding="utf-8", newline="") as file:
        rows = [
            row | {"got": judge(row["typed"], row["accepted"].split(" | "))} for row in csv.DictReader(file)
        ]
    differing = [row for row in rows if row["got"] != row["ruling"]]
    assert [row for row in differing if "right" in (row["got"], row["ruling"])] == []
    assert len(differing) <= len(rows) * 0.02  # telling close from wrong can take knowledge of the world
