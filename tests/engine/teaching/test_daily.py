import pytest

from engine.games import GAMES
from engine.players import PLAYERS
from engine.teaching.daily import choose_deal, play_on, score_of


@pytest.mark.parametrize(("rules", "seed"), [("changsha", "3"), ("yongfeng", "3")])
def test_hard_wins_the_chosen_wall_and_easy_does_not(rules, seed):
    deal = choose_deal(GAMES[rules], seed)
    hard, easy = (play_on(deal.match.deal(deal.shuffle), deal.seat, PLAYERS[one]) for one in ("hard", "easy"))
    assert deal == choose_deal(GAMES[rules], seed)
    assert deal.par == score_of(hard, deal.seat) and deal.par.won and not score_of(easy, deal.seat).won
    assert 8 <= sum(view.seat == deal.seat for view, _ in hard.decisions()) <= 20
