"""Many games in one request, into NumPy arrays. `kernel/batch.ts` is the other half.

A game is a row of bytes, its "place", which is copied to the thread's kernel and back. So the kernel keeps nothing.
"""

from collections.abc import Sequence
from functools import cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from redten.kernel.inputs import INPUTS
from redten.kernel.moves import MOVES, move_number, turn_number
from redten.kernel.native import shipped_kernel
from redten.kernel.native.requests import packed, with_suits
from redten.kernel.search import TO_THE_END
from redten.rules.cards import DECK, OPENING_CARD, RANKS, SEATS, without
from redten.rules.game import Game
from redten.rules.house import EVERY, Rules
from redten.rules.rng import Rng

Places = NDArray[np.uint8]
AT_RANDOM, IN_PYTHON, AGENT = 13, 14, 15  # who plays a seat, if no network does
NO_ACTION = -1
COUNTS = [(name, "u1") for name in ("first", "made", "listed", "asked")]
PLACE = np.dtype(
    [("rng", "<u8"), ("dealt", "<u8", 4), ("players", "<u2"), ("rules", "<u2"), *COUNTS, ("moves", "u1", TO_THE_END)]
)


class Advanced(NamedTuple):
    """Unless an agent is on turn, the mask is blank and the observation means nothing."""

    observation: NDArray[np.int8]
    mask: NDArray[np.int8]
    seat: NDArray[np.int64]
    points: NDArray[np.float32]
    ended: NDArray[np.bool_]


@cache
def _layout() -> tuple[int, dict[str, tuple[int, Any, tuple[int, ...]]]]:
    """How many places the kernel has room for, and each of its buffers' address, type and shape for a place."""
    exported = shipped_kernel().own().exported
    size = exported("PLACE_SIZE")
    buffers = {
        "PLACES": ("u1", (size,)),
        "ENDED_PLACES": ("u1", (size,)),
        "ACTIONS": ("<i2", ()),
        "OBSERVATIONS": ("i1", (INPUTS,)),
        "MASKS": ("i1", (MOVES,)),
        "TURNS": ("u1", ()),
        "POINTS": ("<f4", (len(SEATS),)),
        "ENDED": ("?", ()),
        "HANDS": ("i1", (len(SEATS), len(RANKS) + 1)),
        "CHANCES": ("<f4", (MOVES,)),
    }
    return exported("ROOM"), {name: (exported(name), *kind) for name, kind in buffers.items()}


def _buffer(memory: memoryview, name: str, places: int) -> NDArray[Any]:
    address, kind, shape = _layout()[1][name]
    return np.ndarray((places, *shape), kind, memory, address)


def empty_places(count: int) -> Places:
    return np.zeros((count, *_layout()[1]["PLACES"][2]), np.uint8)


def fields(places: Places) -> Any:
    """A view of one place or of many, by the names in PLACE."""
    return places[..., : PLACE.itemsize].view(PLACE)[..., 0]


def advance(places: Places, actions: Any, skips_forced: bool, sets: Sequence[Rules], last: Places) -> Advanced:
    """Changes the places, and copies each game that ends to `last`. `sets` are neighbours in EVERY, or none."""
    if len(places) > (room := _layout()[0]):
        parts = [slice(start, start + room) for start in range(0, len(places), room)]
        whole = [np.empty((len(places), *shape), kind) for kind, shape in _answers()]
        for part in parts:
            for array, answer in zip(whole, _advance(places[part], actions[part], skips_forced, sets, last[part])):
                array[part] = answer
        return Advanced(*whole)
    observation, mask, seat, points, ended = _advance(places, actions, skips_forced, sets, last)
    return Advanced(observation.copy(), mask.copy(), seat.astype(np.int64), points.copy(), ended.copy())


ANSWERS = ("OBSERVATIONS", "MASKS", "TURNS", "POINTS", "ENDED")


def _answers() -> list[tuple[Any, tuple[int, ...]]]:
    return [(np.int64, ()) if name == "TURNS" else _layout()[1][name][1:] for name in ANSWERS]


def _advance(places: Places, actions: Any, skips: bool, sets: Sequence[Rules], last: Places) -> list[NDArray[Any]]:
    """The answers lie in the kernel's memory, which this request never moves."""
    kernel, count = shipped_kernel().own(), len(places)
    memory = kernel.memory()
    inside = _buffer(memory, "PLACES", count)
    inside[:], _buffer(memory, "ACTIONS", count)[:] = places, actions
    kernel.ask("advance", [count, skips, sets[0].number if sets else 0, len(sets)])
    places[:], answers = inside, [_buffer(memory, name, count) for name in ANSWERS]
    if len(ended := answers[-1].nonzero()[0]):
        last[ended] = _buffer(memory, "ENDED_PLACES", count)[ended]
    return answers


def _shown(places: Places, request: str, name: str) -> NDArray[Any]:
    kernel, (room, buffers) = shipped_kernel().own(), _layout()
    shown = np.empty((len(places), *buffers[name][2]), buffers[name][1])
    for start in range(0, len(places), room):
        part = places[start : start + room]
        _buffer(kernel.memory(), "PLACES", len(part))[:] = part
        kernel.ask(request, [len(part)])
        shown[start : start + room] = _buffer(kernel.memory(), name, len(part))
    return shown


def hands(places: Places) -> NDArray[np.int8]:
    return _shown(places, "showHands", "HANDS")


def policy(places: Places) -> NDArray[np.float32]:
    return _shown(places, "showPolicy", "CHANCES")


def sides(places: Places) -> NDArray[np.bool_]:
    red: NDArray[np.bool_] = fields(places)["dealt"] >> 4 * len(RANKS) > 0
    return red


def seat_game(place: Places, game: Game) -> None:
    """Puts this game in the place, for the next `advance`."""
    own = fields(place)
    own["dealt"], own["rules"], own["first"] = list(map(packed, game.dealt)), game.rules.number, game.table.first
    own["made"] = own["listed"] = own["asked"] = 0
    list_moves(place, game)


def list_moves(place: Places, game: Game) -> None:
    """Adds the moves that this game has made since it was the place's."""
    own, history = fields(place), game.table.history
    own["moves"][own["listed"] : len(history)] = [turn_number(turn) for turn in history[own["listed"] :]]
    own["listed"] = len(history)


def game_in(place: Places, earlier: Game | None) -> Game:
    """The place's game: `earlier`, played on; or else a new one, whose suits the kernel has left to chance."""
    own, game = fields(place), earlier
    if game is None:
        dealt, known = own["dealt"].tolist(), [(OPENING_CARD,) * (seat == int(own["first"])) for seat in SEATS]
        loose = Rng(*dealt).shuffled(without(DECK, (OPENING_CARD,)))
        game = Game(with_suits(dealt, known, loose), EVERY[own["rules"]])
    for action in own["moves"][len(game.table.history) : own["made"]].tolist():
        game.play(next(move for move in game.legal_moves() if not action or move_number(move, game.table) == action))
    return game
