"""The stored tallies: a long history opens at once, and its statistics are always those of reading it all."""

import random

import pytest
from seated import Seated, sample
from worker import Store

from redten.storage.history.statistics import Line

FINISHED = [game for game in sample(2)["games"] if game["outcome"] != "abandoned"]


def history(count, first=0, mark="g"):
    rng = random.Random(first)
    return [
        rng.choice(sample(2)["games"])
        | {"id": f"{mark}{place}", "ended": 1000 + place, "daily": 0, "accuracy": rng.choice([None, place % 101])}
        for place in range(first, first + count)
    ]


def figures(seated):
    sets = [rules["letters"] for rules in seated.run("statistics", "")["found"]["played"]]
    lists = [
        seated.run("latest", letters, kind, count)
        for letters in sets
        for kind in ("scored", "practice")
        for count in (11, 91)
    ]
    return [seated.run("statistics", letters) for letters in sets], lists


def read_afresh(seated, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr("redten.storage.history.tallies.UNSETTLED", 10**6)
        return figures(Seated(store=Store(seated.save, seated.history.values()), equipped=False))


def test_opening_the_statistics_reads_no_more_of_a_long_history_than_of_a_short_one():
    calls = []
    for count in (100, 1500):
        seated = Seated(store=Store(games=history(count)), equipped=False)
        while seated.run("tally"):
            pass
        before = seated.store.calls
        assert sum(tally["rows"]["all"]["games"] for tally in seated.statistics().values()) > count / 10
        assert (
            seated.run("latest", "HF", "scored", 11)["found"],
            len(seated.run("latest", "", "scored", 11)["found"]),
        ) == ([], 11)
        calls.append(seated.store.calls - before)
    assert calls[0] == calls[1]


@pytest.mark.parametrize("change", ["none", "later", "earlier", "finished", "graded", "played"])
def test_they_stay_true_whatever_changes(change, monkeypatch):
    games = history(300, first=100)
    games[5] = FINISHED[0] | {"id": "ungraded", "ended": 1105, "daily": 0, "accuracy": None}
    games[6] = FINISHED[0] | {"id": "left", "ended": 1106, "daily": 0, "outcome": "abandoned", "points": [0] * 4}
    seated = Seated(store=Store(games=games))
    before = figures(seated)
    imported = {
        "later": history(50, first=500),
        "earlier": history(50),
        "finished": [FINISHED[0] | {"id": "left", "ended": 5000, "daily": 0}],
        "graded": [games[5] | {"accuracy": 0}],
    }
    if change in imported:
        seated.take_in(sample(2) | {"games": imported[change]})
    if change == "played":
        seated.finish()
    assert figures(seated) == read_afresh(seated, monkeypatch)
    assert (figures(seated) == before) == (change == "none")


def test_a_line_stays_short_and_keeps_its_ends_and_extremes():
    line, rng = Line(), random.Random(1)
    values = [rng.randrange(10**6) for _ in range(5000)]
    for value in values:
        line.add(value)
    points = line.points(0)
    assert 60 <= len(points) <= 123
    assert all(values[place] == value for place, value in points)
    assert {values[0], values[-1], min(values), max(values)} <= {value for _, value in points}
