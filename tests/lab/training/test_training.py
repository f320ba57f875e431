import json
from dataclasses import asdict
from pathlib import Path

import pytest
from positions import played

from redten.coach.review import decisions
from redten.kernel.models import BELIEF, CRITIC, POLICY
from redten.kernel.native import WEIGHTS, NativeKernel
from redten.kernel.native.requests import TrainingKernel, true_values
from redten.kernel.native.weights import read_weights
from redten.kernel.search import Search
from redten.problem import Problem
from redten.rules.house import EVERY

torch = pytest.importorskip("torch", reason="the trainer needs the lab extra")

from redten.lab.training.actors import Actors  # noqa: E402
from redten.lab.training.beliefs import BeliefNetwork  # noqa: E402
from redten.lab.training.networks import Critic, Policy, quantised, take_weights  # noqa: E402
from redten.lab.training.ppo import keeping_chances, lambda_returns  # noqa: E402
from redten.lab.training.samples import BELIEF_INPUTS, Samples  # noqa: E402
from redten.lab.training.settings import TrainingSettings  # noqa: E402
from redten.lab.training.train import Trainer, train  # noqa: E402

SHIPPED_RUN = Path(__file__).parents[3] / "training/hard"
SMALL = {"batch_size": 2048, "minibatch_size": 1024, "hidden": "128,64,64", "critic": "64", "actors": 2}
SMALL |= {"watched": 20, "lessons": 4096, "habit_games": 1, "rounds": 12, "report_every": 4}
SMALL |= {"learning_rate": 4e-3, "ent_coef": 0.06, "kept": 0.6}
GAMES = [played(number, "easy", rules=EVERY[number]) for number in range(1, 128, 7)]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("run")
    train(folder, **SMALL)
    return folder


def test_training_learns_logs_and_draws_its_curve(folder):
    state = torch.load(folder / "checkpoint.pt")
    assert (state["round"], len(state["curve"])) == (12, 3)
    assert len(set(state["past"])) == 4  # the first policy, and a changed one at each report
    first, _, last = state["curve"]
    assert first["approx_kl"] > last["approx_kl"] > 0
    assert first["clip_fraction"] > last["clip_fraction"]
    assert 0.2 < last["explained_variance"] < 1  # a critic that learnt nothing would explain none
    assert (folder / "curve.png").read_bytes().startswith(b"\x89PNG")


def test_a_stopped_run_resumes_to_the_same_bits(folder, tmp_path, monkeypatch):
    def report_and_stop(trainer, actors, report=Trainer._report):
        report(trainer, actors)
        raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr(Trainer, "_report", report_and_stop)
        with pytest.raises(KeyboardInterrupt):
            train(tmp_path, **SMALL)
    train(tmp_path)
    assert (tmp_path / "weights.bin").read_bytes() == (folder / "weights.bin").read_bytes()


def test_the_defaults_are_the_recipe_of_the_kept_run_which_resumes_and_ends_in_the_shipped_policy():
    assert json.loads((SHIPPED_RUN / "settings.json").read_text()) == asdict(TrainingSettings())
    trainer = Trainer(SHIPPED_RUN, TrainingSettings())
    trainer.resume()
    Actors(trainer.settings).seat(trainer.company)
    is_shipped = quantised(POLICY, trainer.policy).layers == read_weights(WEIGHTS.read_bytes())[POLICY].layers
    assert is_shipped == (trainer.round == trainer.settings.rounds)


@pytest.mark.parametrize(
    ("chosen", "cause"),
    [
        ({"critic": "100"}, "multiple of 64"),
        ({"hidden": "2048"}, "up to 1024"),
        ({"hidden": ",".join(["64"] * 6)}, "one to five"),
        ({"hidden": "64,"}, "no list of widths"),
        ({"hidden": "64,64,64", "earlier": WEIGHTS}, "cannot be narrowed"),
        ({"earlier": WEIGHTS.parent / "search.py"}, "not a Red Ten weights file"),
    ],
)
def test_what_cannot_work_is_refused_before_training(tmp_path, chosen, cause):
    with pytest.raises(Problem, match=cause):
        train(tmp_path, **chosen)


def samples_of_games():
    kernel = TrainingKernel()
    kernel.transcribe(GAMES, 2000)
    return Samples.read(kernel)


def kernels_chances(kernel):
    views = [view for game in GAMES for view, _ in decisions(game)]
    return [chance for view in views for chance in Search(kernel, view).policy(view.legal_moves())]


def test_the_quantised_network_agrees_with_the_trained_one(folder):
    kernel, policy = NativeKernel(), Policy([128, 64, 64])
    kernel.load((folder / "weights.bin").read_bytes())
    policy.load_state_dict(torch.load(folder / "networks.pt")[POLICY])
    trained = policy(samples_of_games()).exp().tolist()
    assert kernels_chances(kernel) == pytest.approx(trained, abs=0.03)
    assert max(trained) > 0.7


def shipped(kind, role):
    """The shipped network in PyTorch, made wider."""
    packed = read_weights(WEIGHTS.read_bytes())[role]
    network = kind([len(layer.biases) + 64 for layer in packed.layers[:-1]])
    take_weights(network, packed)
    return network


def test_the_kernels_policy_is_pytorchs(kernel):
    """The kernel rounds every term of a sum, which moves a few hundredths between two moves that are close."""
    samples = samples_of_games()
    gaps = (torch.tensor(kernels_chances(kernel)) - shipped(Policy, POLICY)(samples).exp()).abs()
    assert gaps.max() < 0.1
    assert gaps.sum() / len(samples) < 0.01


def test_the_kernels_critic_is_pytorchs(kernel):
    samples = samples_of_games()
    least, most = samples.fact("least"), samples.fact("most")
    expected = least + (most - least) * shipped(Critic, CRITIC)(samples.inputs).sigmoid()
    said = []
    for game in GAMES:
        for view, _ in decisions(game):
            points = true_values(kernel, game.rewound(len(view.table.history)))
            assert sum(points) == pytest.approx(0)
            said.append(points[view.seat] / (3 if view.alone() else 1))
    assert ((torch.tensor(said) - expected).abs() / (most - least)).max() < 0.03
    assert {(-1, 1), (0, 2), (-2, 0), (-4, 4)} <= set(zip(least.tolist(), most.tolist()))


def test_the_kernels_belief_network_is_pytorchs(kernel):
    network, checked = shipped(BeliefNetwork, BELIEF), 0
    for view, _ in decisions(played(3, "normal")):
        search, room = Search(kernel, view), view.room()
        if len(view.hidden_tens()) == 1 and not view.table.out:
            chances, inputs = search.set_beliefs(0, "normal_imitation"), torch.zeros(1, BELIEF_INPUTS)
            inputs[0, kernel.ask("beliefInputs", [2])] = 1
            others = [(view.seat + step) % 4 for step in (1, 2, 3)]
            odds = network(inputs)[0, -1, ::4].exp() * torch.tensor([room[seat] for seat in others])
            for seat, chance in zip(others, (odds / odds.sum()).tolist()):
                assert chances[seat] == pytest.approx(1 if view.table.tens_shown[seat] else chance, abs=0.02)
            checked += 1
    assert checked > 10


def test_returns_stop_at_the_end_of_each_game_even_a_drawn_one():
    values, rewards, dones = torch.tensor([[0, 0.5, 0, 0.5, 0, 0], [0, 2, 0, 0, 0, -1], [0, 1, 0, 1, 0, 1]])
    assert lambda_returns(values, rewards, dones, 0.5).tolist() == [1.25, 2, 0.25, 0, -0.5, -1]


def test_decisions_are_kept_by_the_size_of_their_gradients_and_none_is_ruled_out():
    chances = keeping_chances(torch.tensor([0.0] * 700 + [0.1] * 200 + [0.2] * 90 + [50.0] * 10), 0.15)
    assert chances.mean() == pytest.approx(0.15, abs=0.001)
    assert (chances[0] > 0, float(chances[900] / chances[700]), float(chances[-1])) == (True, pytest.approx(2), 1)
