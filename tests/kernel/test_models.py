"""Hard works out how each of the others plays, and plans for that."""

from statistics import fmean

from redten.kernel.models import MIXTURE, NORMAL_IMITATION, POLICY
from redten.kernel.search import Search
from redten.lab.matches.contestants import play
from redten.players.hard import tuning
from redten.players.hard.race import mean
from redten.rules.dealing import deal
from redten.rules.outcome import RED
from redten.tasks import run_to_end


def test_determinizations_give_each_seat_the_model_that_fits_its_play(kernel):
    taken_for_normal = {"normal": [], "hard:none": []}
    for number in range(1, 41):
        players = ["hard:none", *(("normal", "hard:none")[(number + seat) % 2] for seat in (1, 2, 3))]
        whole = play(deal(number), players, 0)
        search = Search(kernel, whole.rewound(len(whole.table.history) * 2 // 3).view(0))
        search.set_beliefs(number)
        run_to_end(search.run_chains(tuning.MOST_CHAINS, tuning.CHAIN_STEPS, 8000))
        for _ in range(20):
            search.rollouts([None], 1, 0)
            for player, slot in zip(players[1:], kernel.ask("lastDeal", [])[-3:]):
                taken_for_normal[player].append(slot == NORMAL_IMITATION)
    assert fmean(taken_for_normal["normal"]) > 0.7
    assert fmean(taken_for_normal["hard:none"]) < 0.35


def test_seats_follow_their_models_in_rollouts_unless_good_play_is_asked_for(kernel, monkeypatch):
    def worth(slot, modelled):
        results = []
        for game in (game for game in map(deal, range(1, 41)) if game.sides.count(RED) == 1):
            search = Search(kernel, game.view(game.sides.index(RED)))
            monkeypatch.setattr("redten.kernel.search.MIXTURE", [(slot, MIXTURE[0][1])])
            search.set_beliefs(1)
            results += search.rollouts([None], 64, tuning.HORIZON, modelled=modelled)[0]
        return mean(results)

    assert worth(NORMAL_IMITATION, True) > worth(POLICY, True) + 0.2
    assert worth(NORMAL_IMITATION, False) == worth(POLICY, True)
