from collections import Counter

import pytest

from app.store.questions import bank_questions, banks


@pytest.fixture
def starter(store):
    return bank_questions.all_questions(banks.bank_called("Starter bank").id)


def test_it_is_24_categories_of_25_playable_questions_from_easy_to_hard(starter):
    assert list(Counter(question.category for question in starter).values()) == [25] * 24
    assert all(question.suits_board and question.difficulty for question in starter)
    assert len({(question.category, question.difficulty) for question in starter}) == 24 * 3


def test_the_right_answer_does_not_stand_out_by_position(starter):
    places = Counter(question.answer for question in starter)
    assert all(0.2 < places[place] / len(starter) < 0.3 for place in range(4))


@pytest.mark.parametrize("extreme", [max, min])
def test_picking_or_avoiding_the_longest_or_shortest_choice_gains_little(starter, extreme):
    def chance(question):
        lengths = [len(choice) for choice in question.choices]
        return (lengths[question.answer] == extreme(lengths)) / lengths.count(extreme(lengths))

    picking = sum(map(chance, starter)) / len(starter)
    avoiding = (1 - picking) / 3
    assert max(picking, avoiding) < 0.3
