"""Results that the release stored are judged again by today's rules, at the first start."""

import json
from contextlib import closing

import pytest

from data.matches.storage import load_match
from data.sqlite import schema
from data.standings.rebuild import rebuild
from data.standings.rivals import count_rivals
from data.standings.voiding import settle_some_ratings
from tests.data.playing import derived
from tests.released import released

MATCHES = {name: facts["id"] for name, facts in released("database.json")["matches"].items()}
TIE, LEAVER = MATCHES["tie"], MATCHES["leaver"]


@pytest.fixture
def upgrade(as_released, tmp_path):
    """Gives a match's results as (member, place, won, rating, experience), once all is worked off.

    With `rebuilt`, all that is derived must then be just what a whole rebuild makes of it.
    """

    def results(match_id, rebuilt=True):
        as_released.commit()
        with closing(schema.connect_writer(tmp_path / "released.db")) as connection:
            connection.execute("BEGIN")
            while settle_some_ratings(connection):
                pass
            connection.commit()
            if rebuilt:
                settled = derived(connection)
                rebuild(connection, lambda done, count: None)
                assert derived(connection) == settled
            query = """SELECT member_id, place, won, rating, experience FROM results JOIN matches USING (seq)
                WHERE id = ? ORDER BY 1"""
            return load_match(connection, match_id), connection.execute(query, (match_id,)).fetchall()

    return results


def rewrite(connection, match_id, scores):
    connection.execute("UPDATE matches SET scores = ? WHERE id = ?", (json.dumps(scores).encode(), match_id))


def counted_as(connection, places, ratings):
    """Gives the tied match the results that the release would have."""
    count_rivals(connection, 2, -1)
    connection.executemany(
        "UPDATE results SET place = ?, rating = ? WHERE seq = 2 AND member_id = ?",
        zip(places, ratings, (1, 2, 3, 4), strict=True),
    )
    count_rivals(connection, 2, 1)


def unfinish(connection, match_id, seats):
    rewrite(connection, match_id, [0] * seats)
    connection.execute("UPDATE hands SET finished = 0 WHERE match_id = ?", (match_id,))


def test_a_stored_tie_is_rated_again(as_released, upgrade):
    rewrite(as_released, TIE, [6, 6, -4, -8])
    counted_as(as_released, [1, 1, 3, 4], [1519, 1519, 1519, 1444])
    assert [rating for *_, rating, _ in upgrade(TIE, rebuilt=False)[1]] == [1543, 1543, 1494, 1419]


def test_a_vote_to_end_before_any_hand_is_no_longer_rated(as_released, upgrade):
    unfinish(as_released, TIE, 4)
    match, results = upgrade(TIE)
    assert (match.rated, results) == (False, [])


def test_leaving_before_any_hand_now_gives_the_others_nothing(as_released, upgrade):
    unfinish(as_released, LEAVER, 3)
    match, [(member, place, won, rating, experience)] = upgrade(LEAVER)
    assert match.rated and (member, place, won, experience) == (2, 3, 0, 1) and rating < 1481


@pytest.mark.parametrize(("done_for", "places"), [("timeout", [1, 2, 2, 2]), ("marked", [4, 4, 4, 1])])
def test_one_who_came_back_alone_to_end_a_match_loses_the_win(as_released, upgrade, done_for, places):
    state = json.loads(as_released.execute("SELECT state FROM tables WHERE id = ?", (TIE,)).fetchone()[0])
    for seat in state["seats"][:3]:
        seat["away"] = True
    state["seats"][3]["done_for"] = [[7, done_for, "discard 5m"]]
    as_released.execute("UPDATE tables SET state = ? WHERE id = ?", (json.dumps(state).encode(), TIE))
    as_released.execute("UPDATE participants SET forfeited = 1 WHERE seq = 2 AND seat < 3")
    counted_as(as_released, [4, 4, 4, 1], [1481, 1481, 1481, 1556])
    match, results = upgrade(TIE, rebuilt=done_for == "timeout")
    assert list(match.places) == [place for _, place, *_ in results] == places


def test_people_erased_earlier_leave_the_boards(as_released, upgrade):
    as_released.execute("UPDATE members SET user_id = NULL, name = '' WHERE id = 1")
    upgrade(TIE)
    assert as_released.execute("SELECT DISTINCT member_id FROM standings ORDER BY 1").fetchall() == [
        (2,),
        (3,),
        (4,),
    ]
