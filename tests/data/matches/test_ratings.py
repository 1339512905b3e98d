"""What a match does to ratings: ties, matches in which no hand was finished, and erased people."""

from itertools import combinations, product

import pytest

from data.matches.periods import PERIODS
from data.matches.ratings import RatingChange, Skill, rate
from data.privacy import request_erasure
from data.standings.leaderboards import MEASURES, Board, leaderboard
from data.standings.profiles import profile
from data.standings.rebuild import rebuild
from data.standings.rivals import head_to_head
from tests.data.playing import NOON, SERVER, person, record


@pytest.mark.parametrize(
    ("places", "ratings"),
    [
        ([1, 2], [1553, 1447]),
        ([1, 2, 3, 4], [1556, 1531, 1494, 1419]),
        ([1, 1, 3, 4], [1543, 1543, 1494, 1419]),
        ([2, 1, 2, 2], [1481, 1556, 1481, 1481]),
        ([1, 2, 4, 4], [1556, 1531, 1457, 1457]),
    ],
)
def test_newcomers_get_the_known_ratings(places, ratings):
    assert [skill.rating for skill in rate([Skill()] * len(places), places)] == ratings


def test_the_library_still_gives_the_numbers_that_stored_ratings_rest_on():
    first, *_, last = rate([Skill()] * 4, [1, 2, 3, 4])
    assert (first.mu, first.sigma) == pytest.approx((27.795252672501135, 8.263571791259416))
    assert (last.mu, last.sigma) == pytest.approx((20.96241280638724, 8.084127880168786))


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_among_equals_a_better_place_gains_more_equal_places_alike_and_the_total_stays(seats):
    for places in product(range(1, seats + 1), repeat=seats):
        mus = [skill.mu for skill in rate([Skill()] * seats, places)]
        assert sum(mus) == pytest.approx(seats * Skill().mu)
        for (better, more), (worse, less) in combinations(sorted(zip(places, mus, strict=True)), 2):
            assert more == less if better == worse else more > less


def test_with_no_finished_hand_leaving_costs_the_leaver_and_gives_nobody_anything(connection):
    users = [person(0, 1, forfeited=True), 2]
    changes = [record(connection, number, users, [0, 0], unplayed=True) for number in range(11)]
    assert changes[0] == {1: RatingChange(1500, 1447, True)}
    assert all(one[1].after < one[1].before and one[1].provisional for one in changes)
    assert [row.user_id for row in leaderboard(connection, Board(SERVER, "changsha"), NOON).rows] == [1]
    assert profile(connection, SERVER, "changsha", 2) is None
    assert head_to_head(connection, SERVER, "changsha", 2, 1).matches == 0


def test_where_substitutes_finish_for_everybody_the_scores_decide(connection):
    users = [person(0, 1, forfeited=True), person(1, 2, forfeited=True), person(0, 3, substitute=True)]
    assert [change.after for change in record(connection, 1, users, [-5, 5]).values()] == [1447, 1553]


def test_erased_people_hold_no_place_on_any_board_even_after_a_rebuild(connection):
    for number in range(5):
        record(connection, number, [1, 2], [1, -1])
        request_erasure(connection, 1)
    for _ in range(2):
        for measure, period in product(MEASURES, set(PERIODS) - {"last-week"}):
            page = leaderboard(connection, Board(SERVER, "changsha", measure, period), NOON)
            assert ([(row.place, row.user_id, row.matches) for row in page.rows], page.players) == (
                [(1, 2, 5)],
                1,
            )
        rebuild(connection, lambda done, count: None)
