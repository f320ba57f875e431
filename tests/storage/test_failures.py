"""When storage fails, the result is right or the player is told."""

import copy

import pytest
from seated import Fault, Seated, sample, totals_of
from worker import Store

from redten.storage import io
from redten.storage.history import importing  # noqa: F401 (it must be imported before BATCH is patched)


@pytest.fixture(scope="module")
def nearly_over():
    """A browser with a history and a scored game a move from its end, and what it holds after that move."""
    export = sample()
    seated = Seated(store=Store(export["save"], export["games"][:3]))
    while seated.wait()["state"] != "over":
        before = copy.deepcopy(seated.store.data)
        seated.move()
    return before, seated.save["current"]


def visit(data, fails):
    """Finishes the game, imports and exports, checking each claim. Gives the errors that were shown."""
    store, shown = Store(), []
    store.data, store.fails = copy.deepcopy(data), fails
    seated = Seated(store=store, equipped=False)
    if seated.table["game"] == data["save"]["current"]["id"]:
        seated.equip()
        seated.finish()
    shown += seated.screen["notices"]
    assert "cannot_save" in shown or store.data["save"]["current"]["ended"]
    before = copy.deepcopy(store.data)
    try:
        assert seated.take_in(sample())["added"] == 2
        assert {game["id"] for game in sample()["games"]} <= seated.history.keys()
    except Fault:
        shown.append("not imported")
        assert store.data == before
    try:
        exported = seated.export()
        ids = [game["id"] for game in (exported["save"]["current"], *exported["save"]["waiting"], *exported["games"])]
        assert {data["save"]["current"]["id"], *seated.history} <= set(ids)
    except Fault:
        shown.append("not exported")
        assert seated.worker.written is None
    assert seated.save["totals"] == totals_of(seated.history.values())
    return seated, shown


@pytest.mark.parametrize("failures", [1, 2, 1000])
def test_a_failure_at_each_storage_call_in_turn(nearly_over, failures, monkeypatch):
    monkeypatch.setattr(io, "BATCH", 2)
    (data, finished), errors = nearly_over, set()
    calls = visit(data, lambda name, call: False)[0].store.calls
    for first in range(1, calls + 1):
        seated, shown = visit(data, lambda name, call, first=first: first <= call < first + failures and "unavailable")
        errors |= set(shown)
        seated.store.mend()
        seated.send("look")
        seated.send("switch_game")
        seated.equip()
        seated.finish()
        seated.take_in(sample())
        assert (len(seated.history), seated.history[finished["id"]]["record"]) == (6, finished["record"])
        assert seated.save["totals"] == totals_of(seated.history.values())
        assert "cannot_save" not in seated.screen["notices"]
    assert errors >= {"cannot_save", "not imported", "not exported"} if failures > 1 else not errors


def test_storage_that_comes_back_in_mid_game_loses_neither_game():
    export = sample()
    store = Store(export["save"], export["games"])
    store.block()
    seated = Seated(store=store)
    seated.finish()
    seated.send("new")
    game = seated.move()["game"]
    assert seated.screen["notices"] == ["cannot_save"]
    store.mend()
    assert (seated.move()["game"], seated.screen["notices"]) == (game, ["waiting"])
    assert (len(seated.history), seated.save["totals"]) == (6, totals_of(seated.history.values()))
    reloaded = Seated(2, store)
    assert (reloaded.table["game"], reloaded.screen["settings"]["speed"]) == (game, "quick")
    assert reloaded.send("switch_game")["game"] == export["save"]["current"]["id"]


def test_with_storage_unreadable_memory_can_be_exported_as_partial():
    store = Store(games=sample()["games"])
    store.block()
    seated = Seated(store=store)
    seated.finish()
    with pytest.raises(Fault, match="unavailable"):
        seated.export()
    assert [seated.run(*task)["partial"] for task in (["statistics", ""], ["latest", "", "scored", 5])] == [True, True]
    assert Seated(2).take_in(seated.export(partial=True)) == {"added": 1, "partial": 1}


def test_with_storage_full_an_export_holds_both_what_is_stored_and_what_is_not():
    export = sample()
    store = Store(export["save"], export["games"])
    store.block()
    seated = Seated(store=store)
    seated.finish()
    store.fill_up()
    exported = seated.export()
    assert (len(exported["games"]), exported["save"]["totals"]) == (6, totals_of(exported["games"]))
    assert [game["id"] for game in exported["save"]["waiting"]] == [export["save"]["current"]["id"]]


def test_an_import_that_does_not_fit_changes_nothing_on_the_screen_either():
    seated = Seated()
    before = seated.screen
    seated.store.fill_up()
    with pytest.raises(Fault, match="full"):
        seated.take_in(sample())
    seated.store.mend()
    seated.send("look")
    assert (seated.screen, seated.history) == (before, {})


@pytest.mark.parametrize("order", [(0, 1), (1, 0)])
def test_a_game_finished_in_two_tabs_while_storage_was_full_is_scored_once(order):
    store = Store()
    tabs = [Seated(seed, store) for seed in (1, 2)]
    store.fill_up()
    for tab in tabs:
        tab.finish()
    store.mend()
    for place in order:
        tabs[place].send("look")
    assert (len(tabs[0].history), tabs[0].save["totals"]) == (1, totals_of(tabs[0].history.values()))


def test_storage_cleared_under_a_game_keeps_the_game_and_empties_the_totals():
    seated = Seated()
    seated.finish()
    seated.send("new")
    game = seated.move()["game"]
    seated.store.data = Store().data
    assert (seated.move()["game"], seated.save["totals"]) == (game, [0] * 4)
