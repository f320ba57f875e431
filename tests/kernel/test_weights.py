"""Weights files. Every release must open those in samples/, which are never edited."""

import hashlib

import pytest
from positions import SAMPLES, played

from redten.kernel.models import CRITIC, LAYOUT, POLICY
from redten.kernel.native import WEIGHTS, NativeKernel
from redten.kernel.native.requests import TrainingKernel
from redten.kernel.native.weights import BadWeights, read_weights, upgraded, write_weights
from redten.kernel.search import Search
from redten.rules.dealing import deal
from redten.rules.house import EVERY, Rules
from redten.rules.record import write_record

FORMAT_1 = (SAMPLES / "weights-1.bin").read_bytes()
FORMAT_2 = (SAMPLES / "weights-2.bin").read_bytes()
FIRST_FIVE = Rules.from_letters("HBSDC")


def test_the_inputs_mean_what_they_meant_to_the_weights_of_this_layout():
    """If this fails, an input has moved or changed. Give LAYOUT a new number, have `read_weights` migrate files with
    the old one, and only then put the new digest here. A later house rule's spare inputs are off in these games."""
    games = [played(rules.number + 1, rules=rules) for rules in EVERY[:128]]
    trainer, digest = TrainingKernel(), hashlib.sha256()
    trainer.transcribe(games, 70 * len(games))
    for buffer, size in (
        ("sampleInputs", trainer.exported("sampleCount") * trainer.exported("ALL_INPUTS")),
        ("sampleActions", trainer.exported("actionCount") * 8),
    ):
        digest.update(trainer.memory()[trainer.exported(buffer) :][:size])
    trainer.load(FORMAT_2)
    trainer.sample_beliefs(0, 1000, [(game.rules, [POLICY] * 4, place % 4) for place, game in enumerate(games)])
    size = 1000 * (trainer.exported("BELIEF_INPUTS") + 14 * 3 + 1)
    digest.update(trainer.memory()[trainer.exported("beliefRows") :][:size])
    assert (LAYOUT, digest.hexdigest()[:12]) == (1798872000, "71ae99c4b564")


def test_the_shipped_file_needs_no_upgrade():
    """The page hands it to the kernel as it is."""
    assert upgraded(WEIGHTS.read_bytes()) == WEIGHTS.read_bytes()


def play_by_policy(game, kernel):
    while game.turn is not None:
        moves = game.legal_moves()
        chances = Search(kernel, game.view(game.turn)).policy(moves)
        game.play(moves[chances.index(max(chances))])


def test_format_1_plays_as_it_did():
    kernel, game = NativeKernel(), deal(2026)
    kernel.load(FORMAT_1)
    play_by_policy(game, kernel)
    assert write_record(game).split(".")[2] == (
        "4S5C6S7H8D9H-P-P-P-4H-9C-JS-QH-P-KH-P-AS-P-P-2H-P-P-P-5D-8S-P-JC-P-KC-P-AD-P-P-P-6H6D-P-7S7C-TCTD-P-P-JHJ"
        "D-P-P-KSKD-P-P-P-7D-9D-P-P-AC-2S-P-P-P-5S5H-P-8H8C-TSTH-P-P-P-4C-AH-P-2C-P-3S3H3D-QSQCQD-P-P-4D"
    )
    assert vars(kernel.calibration(POLICY)) == {"sharpness": 0.67, "epsilon": 0.09, "cutoff": 0.0001, "floor": 0.001}


def with_role(good, role):
    networks = read_weights(good)
    networks[0].role = role
    return write_weights(networks)


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda good: b"", "not a Red Ten weights file"),
        (lambda good: b"XXXX" + good[4:], "not a Red Ten weights file"),
        (lambda good: good[:4] + b"\3" + good[5:], "of format 3"),
        (lambda good: good[:8] + b"\1\1" + good[10:], "other inputs"),
        (lambda good: good[:40] + b"\1" + good[41:], "damaged"),
        (lambda good: good[:-1], "cut short"),
        (lambda good: good + b"\0", "goes on past"),
        (lambda good: with_role(good, CRITIC), "shape"),
        (lambda good: with_role(good, -1), "shape"),
        (lambda good: FORMAT_1[:-1], "cut short"),
    ],
)
def test_the_loader_names_a_mismatch(damage, cause):
    with pytest.raises(BadWeights, match=cause):
        NativeKernel().load(damage(WEIGHTS.read_bytes()))


def test_the_kernel_itself_refuses_weights_for_other_inputs():
    kernel, good = NativeKernel(), WEIGHTS.read_bytes()
    (address,) = kernel.ask("reserve", [len(good)])
    for content, taken in ((good, 1), (good[:8] + b"\1\1" + good[10:], 0)):
        kernel.memory()[address : address + len(good)] = content
        assert kernel.ask("install", [len(good), 0]) == [taken]


def test_format_2_plays_as_it_did():
    kernel, game = NativeKernel(), deal(2026, FIRST_FIVE)
    kernel.load(FORMAT_2)
    play_by_policy(game, kernel)
    assert write_record(game).split(".")[3] == (
        "DTD-P-DTH-P-5C6S7H8D9HTC-P-P-P-4S4H-6H6D-KSKD-ASAH-3S3H3D-P-P-P-6C-9C-AC-2S-TD-P-P-P-8H8C-P-P-2C-TH-P-P-3"
        "C4C5D-7S8S9D-P-9STSJS-JHQHKC-P-P-5S5H-P-2H2D-P-QSQCQD-P-P-AD-P-P-KH-P-P-JC-P-P-4D-7D"
    )
    assert [network.role for network in read_weights(FORMAT_2)] == list(range(5))
    assert vars(kernel.calibration(POLICY)) == {"sharpness": 1.0, "epsilon": 0.05, "cutoff": 0.0001, "floor": 0.003}


def test_weights_from_before_a_rule_play_as_if_it_were_off():
    kernel = NativeKernel()
    kernel.load(FORMAT_2)
    games = [deal(2026, Rules.from_letters(letters)) for letters in ("C", "CF")]
    old, new = [Search(kernel, game.view(game.turn)).policy(game.legal_moves()) for game in games]
    assert old == new
