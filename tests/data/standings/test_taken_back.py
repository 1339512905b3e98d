from data.standings.careers import decode_career
from data.standings.rebuild import rebuild
from engine.model.events import pack
from tests.data.playing import play, record


def test_a_hand_with_a_move_taken_back_adds_to_no_figure_even_after_a_rebuild(connection):
    match, (first, second), events = play()
    assert second.result.wins
    marked = pack(second.taken_back_to(len(second.events)).events)
    record(connection, 1, [1, 2, 3, 4], played=(match, None, [events[0], marked]), rated=False)
    record(connection, 2, [1, 2, 3, 4], played=play(length=1), rated=False)

    def careers(seq):
        rows = connection.execute("SELECT career FROM results WHERE seq = ? ORDER BY member_id", (seq,))
        found = [decode_career(career) for (career,) in rows]
        return [(one.places, one.points, one.hands, one.hands_won, one.deal_ins) for one in found]

    assert play(length=1)[0].scores == first.scores != match.scores
    assert len(careers(1)) == 4 and careers(1) == careers(2)
    rebuild(connection, lambda done, total: None)
    assert careers(1) == careers(2)
