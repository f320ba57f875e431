import json

import pytest
from positions import played

from redten.kernel.moves import game_numbers
from redten.kernel.native import NativeKernel
from redten.kernel.search import Search
from redten.lab.player_measures import decisions

torch = pytest.importorskip("torch", reason="the trainer needs the lab extra")

from redten.lab.samples import Samples  # noqa: E402
from redten.lab.train import Settings, Trainer, returns, train  # noqa: E402

SMALL = {
    "decisions": 2048,
    "batch": 1024,
    "hidden": "128,64,64",
    "critic": "64",
    "watched": 20,
    "lessons": 4096,
    "report_every": 4,
}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("run")
    train(folder, rounds=8, **SMALL)
    train(folder, rounds=12)
    return folder


def test_training_resumes_and_draws_its_curve(folder):
    state = torch.load(folder / "checkpoint.pt")
    assert (state["round"], len(state["curve"])) == (12, 3)
    assert len(set(state["past"])) == 4  # the first policy, and a changed one at each report
    assert (folder / "curve.png").read_bytes().startswith(b"\x89PNG")


def test_the_quantised_network_agrees_with_the_trained_one(folder):
    trainer = Trainer(folder, Settings(**json.loads((folder / "settings.json").read_text())))
    trainer.resume()
    kernel, games = NativeKernel(), [played(number, "easy") for number in range(1, 11)]
    kernel.load((folder / "weights.bin").read_bytes())
    kernel.ask("clear", [1000])
    for game in games:
        kernel.ask("transcribe", game_numbers(game))
    samples = Samples.read(kernel)
    trained = trainer.policy(samples, samples.inputs.float()).exp().tolist()
    views = [view for game in games for view, _ in decisions(game)]
    quantised = [chance for view in views for chance in Search(kernel, view).policy(view.legal_moves())]
    assert quantised == pytest.approx(trained, abs=0.03)
    assert max(trained) > 0.7


def test_returns_stop_at_the_end_of_each_game():
    values, outcomes = torch.tensor([0.0, 0.5, 0.0, 0.0]), torch.tensor([0, 1, 0, -1])
    assert returns(values, outcomes, 0.5).tolist() == [0.75, 1, -0.5, -1]
