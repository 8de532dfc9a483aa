import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.rules.knight.fights import opponent_level
from app.rules.knight.journey import SideFiles, adventure_to_koopa
from app.rules.knight.knight import Stats


def ride(start, events, ghost=(1,), grid=(), items=()):
    side = SideFiles(lambda: ghost, lambda: grid, lambda: items)
    return list(adventure_to_koopa(Stats(*map(int, start.split())), events.split(), side))


def end(*journey, **side):
    return ride(*journey, **side)[-1]


def test_an_opponents_level_follows_its_position():
    assert [opponent_level(i) for i in (1, 6, 7, 9, 10, 15, 16, 19, 20)] == [1, 6, 7, 9, 5, 5, 6, 9, 5]


@pytest.mark.parametrize(("code", "hp"), [(1, 580), (2, 570), (3, 510), (4, 450), (5, 410)])
def test_a_lost_fight_costs_the_monsters_damage_for_each_of_its_levels(code, hp):
    assert end("600 1 0 0 0", f"8 {code}").stats.hp == hp


def test_a_win_gains_one_level_or_two_against_a_caster_and_a_draw_none():
    assert [step.stats.level for step in ride("100 2 0 0 0", "1 6 8 8 1 7")][:5] == [3, 5, 5, 5, 5]


@pytest.mark.parametrize("hp", [999, 2, 499])
def test_arthur_and_lancelot_win_whatever_the_levels(hp):
    assert end(f"{hp} 1 0 0 0", "8 8 8 5 7").stats == (hp, 4, 0, 0, 0)


def test_death_prints_the_hp_as_it_stands_and_ends_the_journey():
    assert end("100 1 0 0 0", "8 5 15").line == (
        "HP=-90, level=1, remedy=0, maidenkiss=0, phoenixdown=0, rescue=0"
    )


def test_the_story_gives_the_reason_for_a_loss_and_a_revival():
    assert end("100 1 0 0 1", "8 5").story[:2] == [
        "Troll of level 2 beats level 1: 190 damage (2 × 95).",
        "At HP -90 he falls; a PhoenixDown revives him with 100.",
    ]


def test_a_tiny_knight_recovers_after_three_more_events():
    assert [step.stats.hp for step in ride("108 1 0 0 0", "8 6 8 8 8")] == [108, 21, 21, 21, 105]


def test_a_remedy_in_hand_leaves_hp_untouched():
    assert end("108 1 1 0 0", "8 6").stats == (108, 1, 0, 0, 0)


def test_an_antidote_found_on_the_curses_last_event_is_spent():
    assert end("100 2 0 0 0", "8 8 7 8 8 16").stats == (100, 2, 0, 0, 0)


def test_a_revival_restores_a_tiny_knight_but_not_a_frog():
    assert end("100 1 0 0 1", "8 6 5").curse is None
    assert end("100 1 0 0 1", "8 7 5").curse == "a frog"


def test_a_journey_that_ends_on_the_curses_last_event_shows_no_recovery():
    assert end("100 1 0 0 0", "8 6 8 8 0").stats.hp == 20


@pytest.mark.parametrize(("hp", "after"), [(1, 1), (2, 1), (55, 34), (56, 55), (999, 987)])
def test_mushfib_drops_to_the_fibonacci_number_strictly_below(hp, after):
    assert end(f"{hp} 1 0 0 0", "12").stats.hp == after


def test_mushmario_rises_to_the_next_prime_and_is_then_cut():
    assert [step.stats.hp for step in ride("300 1 0 0 0", "12 12 11 11 11")] == [233, 144, 211, 277, 300]


@pytest.mark.parametrize(
    ("kind", "ghost", "amount"),
    [
        (1, (9, 1, 9, 1, 5), 2 + 3),
        (2, (1, 4, 20, 3), 20 + 2),
        (2, (7,), 7),
        (2, (1, 4, 4, 3), -5),
        (3, (2, -1, 1, -2), 0 + 1),
        (4, (3, -3, 1, 2), 26 + 2),
        (4, (3, -3), -12),
        (5, (1,), 0),
    ],
)
def test_each_ghost_mushroom_takes_its_amount(kind, ghost, amount):
    assert end("300 1 0 0 0", f"12 13{kind}", ghost=ghost).stats.hp == 233 - amount


def test_a_ghost_code_goes_on_after_a_revival_and_stops_at_death():
    assert end("100 1 0 0 1", "13222222", ghost=(50,)).stats == (0, 1, 0, 0, 0)


def test_a_huge_ghost_code_is_told_briefly():
    step = end("900 1 0 0 0", "13" + "2" * 5001, ghost=(1,))
    assert step.stats.hp == 0
    assert len(step.story) < 50


def test_merlin_scores_each_item_once_and_helps_once():
    items = ["merlin's Merlin", "MERLIN", "line of rum", "lemon"]
    assert end("300 1 0 0 0", "12 18 18", items=items).stats.hp == 233 + 3 + 2 + 2


def test_asclepius_gives_three_potions_a_row_up_to_99_and_helps_once():
    grid = [[16, -17, 16, 15, 17, 18], [18]]
    assert end("100 1 98 0 0", "19 19", grid=grid).stats == (100, 1, 99, 1, 1)


@pytest.mark.parametrize(
    ("start", "wins"),
    [("999 1", True), ("499 8", True), ("499 7", False), ("500 10", True), ("500 9", False)],
)
def test_only_the_worthy_beat_bowser_and_ride_on(start, wins):
    step = end(f"{start} 0 0 1", "99 8")
    assert (step.rescued, step.position, step.stats.phoenixdown) == (wins, 2 if wins else 1, 1)


@given(
    st.tuples(st.integers(1, 999), st.integers(1, 10), *[st.sampled_from([0, 1, 99])] * 3),
    st.lists(st.sampled_from([*range(20), 99, 131234, 1322]), min_size=1, max_size=30),
    st.lists(st.integers(-300, 300), min_size=1, max_size=5),
)
def test_every_journey_keeps_its_limits_and_ends_on_its_last_line(start, events, ghost):
    steps = ride(" ".join(map(str, start)), " ".join(map(str, events)), ghost, [[16, 17, 18]], ["Merlin"])
    assert [step.rescued is None for step in steps] == [True] * (len(steps) - 1) + [False]
    for step in steps:
        hp, level, *items = step.stats
        assert step.story
        assert hp <= start[0]
        assert hp > 0 or step.rescued is False
        assert 1 <= level <= 10
        assert all(0 <= count <= 99 for count in items)
