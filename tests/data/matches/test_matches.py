import pytest
from msgspec import structs
from openskill.models import PlackettLuce

from data.hands import save_hand
from data.matches.finished import Participant
from data.matches.history import player_history, server_history, visible_match
from data.matches.members import rename
from data.matches.ratings import RatingChange
from data.matches.storage import load_hand, load_hands, load_match
from data.standings.leaderboards import Board, leaderboard
from data.standings.results import record_match
from tests.data.playing import NOON, SERVER, derived, finished, person, play, record

COMPUTER = Participant(3, "Computer", computer="greedy")


def after(changes):
    return [change.after for _, change in sorted(changes.items())]


def test_a_match_loads_as_it_was_recorded_with_its_hands(connection):
    users = [person(0, 1, name="'); DROP TABLE matches; --", forfeited=True), person(1, 2, name="喆𠮷한"), 3]
    users += [COMPUTER, person(0, 5, substitute=True, first_hand=2)]
    record(connection, 7, users, played=play(), rated=False)
    match = load_match(connection, 7)
    assert match == finished(7, users, played=play(), rated=False)
    assert [hand.events for hand in load_hands(connection, match)] == [hand.events for hand in play()[1]]
    assert [match.holder(0, hand).user_id for hand in (1, 2)] == [1, 5]
    assert load_match(connection, 8) is None


def test_a_hand_that_was_broken_off_is_never_loaded(connection):
    save_hand(connection, 7, 1, False, play()[2][0])
    assert after(record(connection, 7, [1, 2, 3, 4], [0, 0, 0, 0])) == [1500] * 4
    match = load_match(connection, 7)
    assert load_hands(connection, match) == []
    assert [load_hand(connection, match, number) for number in (-1, 0, 1)] == [None] * 3
    assert server_history(connection, SERVER).entries[0].hands == 0


def test_ratings_are_plackett_luce_over_the_places_from_match_to_match(connection):
    model = PlackettLuce()
    skills = {user: model.rating() for user in range(1, 6)}
    for number, (users, scores, places) in enumerate(
        [
            ([1, 2, 3, 4], [9, 1, -4, -6], [1, 2, 3, 4]),
            ([5, 4, 3, 1], [-1, 6, -3, -2], [2, 1, 4, 3]),
            ([2, 1, 5], [-3, 0, 3], [3, 2, 1]),
            ([4, 1], [1, -1], [1, 2]),
        ]
    ):
        before = {user: round(1000 + 20 * skills[user].mu) for user in users}
        rated = model.rate([[skills[user]] for user in users], ranks=places)
        skills |= {user: team[0] for user, team in zip(users, rated, strict=True)}
        assert record(connection, number, users, scores) == {
            user: RatingChange(before[user], round(1000 + 20 * skills[user].mu), True) for user in users
        }


def test_a_rating_is_provisional_until_its_tenth_match(connection):
    marks = [record(connection, number, [1, 2], [1, -1])[1].provisional for number in range(11)]
    assert marks == [True] * 9 + [False] * 2


def test_each_server_and_game_has_its_own_ratings(connection):
    first = record(connection, 1, [1, 2], [1, -1])
    assert record(connection, 2, [1, 2], [1, -1], guild_id=SERVER + 1) == first
    assert record(connection, 3, [1, 2], [1, -1], rules="yongfeng") == first


def test_one_who_leaves_is_rated_last_and_their_substitute_not_at_all(connection):
    users = [person(0, 1, forfeited=True), 2, 3, 4, person(0, 5, substitute=True, first_hand=2)]
    left = record(connection, 1, users, [30, 5, -15, -20])
    assert left == record(connection, 2, [1, 2, 3, 4], [-9, 5, 3, 1], guild_id=SERVER + 1)


def test_one_who_takes_their_own_seat_back_is_still_rated_once_and_last(connection):
    users = [person(0, 1, forfeited=True), 2, person(0, 1, substitute=True, first_hand=2)]
    assert after(record(connection, 1, users, [5, -5])) == [1447, 1553]
    assert len(player_history(connection, SERVER, 1).entries) == 1


def test_practice_shows_in_the_players_own_history_and_moves_no_board(connection):
    assert record(connection, 1, [1, 2, 3, COMPUTER], played=play(), rated=False) == {}
    assert leaderboard(connection, Board(SERVER, "changsha"), NOON).players == 0
    assert [entry.hands for entry in player_history(connection, SERVER, 1).entries] == [2]
    assert player_history(connection, SERVER, 1, practice=False).entries == ()
    assert server_history(connection, SERVER).entries == ()


def test_a_match_recorded_twice_counts_once(connection):
    changes = record(connection, 1, [1, 2, 3, 4], played=play())
    before = derived(connection)
    assert record_match(connection, finished(1, [1, 2, 3, 4], played=play())) == changes
    assert derived(connection) == before


def test_a_renamed_player_has_one_record_under_the_new_name_in_that_server_only(connection):
    record(connection, 1, [1, 2], [1, -1])
    record(connection, 2, [1, 2], [1, -1], guild_id=SERVER + 1)
    record(connection, 3, [person(0, 1, name="New"), 2], [1, -1])
    rename(connection, SERVER, 2, "Newer")
    rows = leaderboard(connection, Board(SERVER, "changsha"), NOON).rows
    assert [(row.name, row.matches) for row in rows] == [("New", 2), ("Newer", 2)]
    assert [load_match(connection, n).players[0].name for n in (1, 2)] == ["New", "Player 1"]


@pytest.mark.parametrize(
    ("guild_id", "user_id", "is_shown"),
    [(SERVER, 9, True), (None, 1, True), (SERVER + 1, 1, True), (SERVER + 1, 9, False), (None, 9, False)],
)
def test_a_match_is_shown_in_its_server_and_to_its_players(connection, guild_id, user_id, is_shown):
    record(connection, 1, [1, 2], [1, -1])
    assert (visible_match(connection, 1, guild_id, user_id) is not None) == is_shown


def test_history_pages_newest_first_and_back_again(connection):
    ids = [50, 3, 99, 7, 20, 1, 64]
    for index, match_id in enumerate(ids):
        record(connection, match_id, [1, 2], [1, -1], guild_id=SERVER + index % 2)
    pages = [player_history(connection, None, 1, size=3)]
    while pages[-1].older is not None:
        pages.append(player_history(connection, None, 1, pages[-1].older, size=3))
    assert [[entry.match.id for entry in page.entries] for page in pages] == [[64, 1, 20], [7, 99, 3], [50]]
    assert pages[0].newer is None
    assert [player_history(connection, None, 1, page.newer, size=3) for page in pages[1:]] == pages[:2]
    for page in (player_history(connection, SERVER + 1, 1), server_history(connection, SERVER + 1)):
        assert [entry.match.id for entry in page.entries] == [1, 7, 3]
    assert structs.astuple(player_history(connection, SERVER, 9)) == ((), None, None)
