from data.standings.careers import Career, Feat, careers_of, total
from data.standings.profiles import careers_held, profile
from data.standings.rivals import HeadToHead, head_to_head
from engine.settlement import Pattern, Payment, Result, Step, Tally, Win
from tests.data.playing import SERVER, finished, person, play, record

DRAWN = Result((), (), (), ())


def won(seat, source, amount, *patterns, tallies=()):
    payers = [source] if source is not None else [other for other in range(4) if other != seat]
    win = Win(seat, source, (), (), tuple(map(Pattern, patterns)))
    return Result((win,), (), tallies, tuple(Payment(payer, seat, amount, "win", ()) for payer in payers))


def test_a_career_counts_wins_self_draws_deal_ins_and_big_hands():
    hands = [won(0, None, 2), won(0, 1, 12, "seven_pairs", "full_flush"), DRAWN, won(2, 0, 6, "all_pungs")]
    career = careers_of(finished(7, [1, 2, 3, 4], [12, -14, 4, -2]), hands)[0]
    assert career == Career(
        places=(1, 0, 0, 0),
        wins=1,
        points=150,
        hands=4,
        hands_won=2,
        self_draws=1,
        deal_ins=1,
        patterns={"seven_pairs": 1, "full_flush": 1},
        best_hand=Feat(12, 7, 2, 0),
    )
    twice = total([career, career])
    assert (twice.matches, twice.win_rate, twice.self_draw_rate, twice.deal_in_rate) == (2, 0.5, 0.5, 0.25)
    assert twice.patterns == {"seven_pairs": 2, "full_flush": 2}


def test_a_plain_win_is_no_big_hand(connection):
    played = play("yongfeng", 0, 4)
    named = {one.name for hand in played[1] for win in hand.result.wins for one in win.patterns}
    record(connection, 1, [1, 2, 3, 4], played=played)
    cards = [profile(connection, SERVER, "yongfeng", user) for user in (1, 2, 3, 4)]
    assert "plain" in named and {name for card in cards for name in card.career.patterns} == named - {"plain"}
    assert all(len(card.best_wilds) == 2 for card in cards if card.best_win)


def test_house_rules_that_multiply_every_score_earn_no_more_points():
    def points(times):
        match = finished(1, [1, 2, 3, 4], [6 * times, -4 * times, 0, -2 * times])
        return [c.points for c in careers_of(match, [won(0, None, 2 * times), won(2, 1, 2 * times)])]

    assert points(1) == points(16) == [150, -100, 0, -50]


def test_one_who_left_keeps_the_seats_points_but_not_its_later_hands():
    users = [person(0, 1, forfeited=True), 2, 3, 4, person(0, 5, substitute=True, first_hand=2)]
    career = careers_of(finished(1, users, [6, -6, 0, 0]), [DRAWN, won(0, 1, 6, "all_pungs")])[0]
    assert career == Career(places=(0, 0, 0, 1), points=100, hands=1)


def test_only_a_tally_that_was_a_chongguan_is_the_best_one():
    def tally(seat, step, value):
        return Tally(seat, "jing", (), (), (Step(step, "*", 2),), value)

    hand = won(
        3, 2, 1, tallies=(tally(0, "monopoly", 99), tally(0, "chongguan", 10), tally(1, "chongguan", 18))
    )
    careers = careers_of(finished(7, [1, 2, 3, 4], [0, 0, -1, 1], rules="yongfeng"), [hand])
    assert [career.best_tally for career in careers] == [Feat(10, 7, 1, 0), Feat(18, 7, 1, 1), None, None]


def test_a_profile_shows_the_tiles_of_the_best_hand_and_chongguan(connection):
    played = play("yongfeng", 0, 8)
    changes = record(connection, 7, [1, 2, 3, 4], played=played)
    cards = [profile(connection, SERVER, "yongfeng", user) for user in (1, 2, 3, 4)]
    assert any(card.best_win for card in cards)
    assert any(card.best_tally for card in cards)
    for seat, card in enumerate(cards):
        assert card.curve == (1500, changes[seat + 1].after)
        assert (card.standing.place, card.players, card.career.hands) == (played[0].places[seat], 4, 8)
        if feat := card.career.best_hand:
            assert card.best_win in played[1][feat.hand - 1].result.wins
            assert card.best_win.seat == seat
        if feat := card.career.best_tally:
            assert (card.best_tally.seat, card.best_tally.value) == (seat, feat.value)


def test_practice_has_a_profile_of_its_own_with_no_rating(connection):
    record(connection, 1, [1, 2, 3, 4], played=play(), rated=False)
    assert profile(connection, SERVER, "changsha", 1) is None
    record(connection, 2, [1, 2], [1, -1])
    card = profile(connection, SERVER, "changsha", 1, rated=False)
    assert (card.career.hands, card.standing, card.curve) == (2, None, ())
    assert careers_held(connection, SERVER, 1) == [("changsha", True), ("changsha", False)]
    assert careers_held(connection, SERVER, 9) == []


def test_head_to_head_counts_rated_matches_together_from_either_side(connection):
    for number, scores in enumerate([[3, 1, -4], [1, 0, -1], [-1, -1, 2], [-5, 0, 5], [2, -2, 0]]):
        record(connection, number, [1, 2, 3], scores)
    record(connection, 9, [1, 2], [1, -1], rated=False)
    assert head_to_head(connection, SERVER, "changsha", 1, 2) == HeadToHead(ahead=3, behind=1, level=1)
    assert head_to_head(connection, SERVER, "changsha", 2, 1) == HeadToHead(ahead=1, behind=3, level=1)
    assert [head_to_head(connection, SERVER, "changsha", 1, other).matches for other in (1, 9)] == [0, 0]
