"""Views as arrays and moves as numbers: the inputs and the outputs of Hard's own network."""

from itertools import starmap
from operator import index
from typing import Any, SupportsIndex

import numpy as np
from gymnasium.spaces import Box, Space
from numpy.typing import NDArray

from redten.kernel.inputs import INPUTS, in_order
from redten.kernel.moves import MOVES, PLAYS, move_number
from redten.kernel.native import shipped_kernel
from redten.kernel.native.requests import active_inputs
from redten.rules.cards import RANKS, TEN
from redten.rules.checks import check_in_play, checked_view
from redten.rules.legality import IllegalMove
from redten.rules.moves import Move
from redten.rules.patterns import ABOVE_TWO, Pattern
from redten.rules.view import View

Bits = NDArray[np.int8]
OBSERVATION_BITS = tuple(field.meaning.format(one).replace("*", "") for field in in_order() for one in field.values)


def _action_cards() -> Bits:
    cards = np.zeros((MOVES, len(RANKS) + 1), np.int8)
    for action, (pattern, red_tens) in enumerate(PLAYS):
        if pattern:
            cards[action] = (*pattern.counts, red_tens)
    cards[:, TEN] -= cards[:, -1]
    cards.flags.writeable = False
    return cards


def _action_name(pattern: Pattern | None, red_tens: int) -> str:
    with_tens = ("", ", with a red ten", ", with both red tens")[red_tens]
    return "a pass" if pattern is None else str(pattern) + with_tens * (pattern.low != ABOVE_TWO)


ACTION_CARDS = _action_cards()
_BEFORE_THE_LEAD = ("a pass before the first lead", "showing a red ten, or a challenge", "showing both red tens")
ACTION_NAMES = (*starmap(_action_name, PLAYS), *_BEFORE_THE_LEAD)


def bits(size: int) -> Space[Any]:
    return Box(0, 1, (size,), np.int8)


def ones_at(places: list[int], size: int) -> Bits:
    found = np.zeros(size, np.int8)
    found[places] = 1
    return found


def observation(view: View) -> Bits:
    return ones_at(active_inputs(shipped_kernel(), checked_view(view)), INPUTS)


def choices(view: View) -> dict[int, Move]:
    """The legal moves by their actions; none unless the seat is on turn."""
    return {move_number(move, view.table): move for move in checked_view(view).legal_moves()}


def action_mask(view: View) -> Bits:
    return ones_at(list(choices(view)), MOVES)


def action_of(move: Move, view: View) -> int:
    """Raises IllegalMove."""
    check_in_play(view, on_turn=True)
    if refused := view.table.refusal(tuple(move), view.hand):
        raise refused
    return move_number(move, view.table)


def move_of(action: SupportsIndex, view: View) -> Move:
    """Raises IllegalMove."""
    legal = choices(view)
    if index(action) not in legal:
        raise not_legal(action, sorted(legal))
    return legal[index(action)]


def not_legal(action: object, legal: list[int], where: str = "here") -> IllegalMove:
    return IllegalMove("no_play", f"action {action} is not legal {where}; the mask allows {legal}")


def checked(action: SupportsIndex | None, mask: Bits) -> int:
    """Raises IllegalMove."""
    if action is None or not (0 <= index(action) < MOVES and mask[index(action)]):
        raise not_legal(action, mask.nonzero()[0].tolist())
    return index(action)
