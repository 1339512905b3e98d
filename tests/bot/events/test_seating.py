from collections import Counter
from random import Random

import pytest

from bot.events.seating import Seating, meet_new_people, repeat_pairs, swiss, table_sizes


def plan(players, rounds, seed=1):
    return meet_new_people(range(players), table_sizes(players, 4, 4), rounds, [], Random(seed))


@pytest.mark.parametrize(("players", "rounds"), [(16, 5), (20, 4), (24, 5), (32, 6), (64, 8), (128, 8)])
def test_nobody_meets_twice_and_everybody_has_each_seat_as_often(players, rounds):
    planned = plan(players, rounds)
    assert repeat_pairs(planned) == 0
    assert all(sorted(one.players) == list(range(players)) for one in planned)
    held = Counter(place for one in planned for table in one.tables for place in enumerate(table))
    assert len(held) == 4 * players and max(held.values()) - min(held.values()) <= 1


@pytest.mark.parametrize("players", [5, 6, 7, 35])
def test_nobody_has_a_second_bye_while_another_has_had_none(players):
    byes = Counter(dict.fromkeys(range(players), 0))
    for one in plan(players, 6):
        byes.update(one.byes)
        assert len(one.byes) == players % 4 and max(byes.values()) - min(byes.values()) <= 1


def test_rounds_planned_after_somebody_has_left_avoid_the_pairs_that_have_met():
    past = plan(25, 2)
    assert repeat_pairs(past + meet_new_people(range(24), [4] * 6, 2, past, Random(1))) == 0


def test_every_meeting_after_the_first_is_a_repeat():
    assert repeat_pairs([Seating([[0, 1, 2]]), Seating([[1, 0, 3]]), Seating([[0, 1]])]) == 2


def test_swiss_seats_neighbours_who_have_not_met_and_the_last_without_a_bye_has_it():
    seating = swiss(range(9), [4, 4], [Seating([[0, 1]], byes=[8])])
    assert [sorted(table) for table in seating.tables] == [[0, 2, 3, 4], [1, 5, 6, 8]]
    assert seating.byes == [7] and 0 not in [table[0] for table in seating.tables]


def test_short_tables_are_as_even_as_can_be():
    assert [table_sizes(count, 4, 2) for count in (2, 5, 8, 13)] == [[2], [3, 2], [4, 4], [4, 3, 3, 3]]
    assert table_sizes(5, 2, 2) == [2, 2] and table_sizes(7, 4, 4) == [4]
