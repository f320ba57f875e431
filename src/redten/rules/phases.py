"""The phases of a game. Each has its own legal moves and refusals.

`apply` completes the table that `Table.after` is making: the turn, the play to beat, the stake and the phase.
"""

from typing import TYPE_CHECKING

from redten.rules.cards import SEATS, red_tens
from redten.rules.codes import Phase
from redten.rules.house import Rules
from redten.rules.legality import IllegalMove, refusal
from redten.rules.moves import PASS, Move, declaration, kind_of
from redten.rules.plays import legal_moves
from redten.rules.turns import turn_after

if TYPE_CHECKING:
    from redten.rules.table import Table, Turn


class Declaring:
    """Under the house rule of that name, each seat in turn passes or shows its red tens, which doubles the stake."""

    def legal_moves(self, table: "Table", hand: tuple[str, ...]) -> list[Move]:
        return [PASS, declaration(hand)] if red_tens(hand) else [PASS]

    def refusal(self, table: "Table", move: Move, hand: tuple[str, ...]) -> IllegalMove | None:
        if kind_of(move) == "play":
            return IllegalMove("must_speak", "each seat declares or passes before the first lead")
        if not move or (red_tens(hand) and sorted(move) == sorted(declaration(hand))):
            return None
        held = "".join(declaration(hand))
        why = f"is not the red tens held: {held}" if red_tens(hand) else "is declared by a player with no red ten"
        return IllegalMove("cannot_declare", f"{''.join(move)} {why}")

    def apply(self, table: "Table", turn: "Turn") -> None:
        table.turn, _ = turn_after(turn.seat, None, table.out)
        if turn.exposed:
            table.stake *= 2
        if len(table.history) == len(SEATS):
            table.phase = "playing"


class Playing:
    """Tricks, from the first lead to the end of the game."""

    def legal_moves(self, table: "Table", hand: tuple[str, ...]) -> list[Move]:
        return legal_moves(hand, table.to_beat, table.rules)

    def refusal(self, table: "Table", move: Move, hand: tuple[str, ...]) -> IllegalMove | None:
        if kind_of(move) != "declaration":
            return refusal(move, hand, table.to_beat, table.rules)
        if table.rules.has("declaring"):
            return IllegalMove("cannot_declare", f"{''.join(move)} comes too late: seats declare before the first lead")
        return IllegalMove("cannot_declare", f"{''.join(move)} is a declaration, which these rules do not have")

    def apply(self, table: "Table", turn: "Turn") -> None:
        if turn.cards:
            table.played += turn.cards
            table.left[turn.seat] -= len(turn.cards)
            if not table.left[turn.seat]:
                table.out += (turn.seat,)
        table.turn, table.owner = turn_after(turn.seat, turn.seat if turn.cards else turn.owner, table.out)
        table.to_beat = None if table.owner is None else turn.pattern or turn.to_beat


PHASES: dict[Phase, Declaring | Playing] = {"declaring": Declaring(), "playing": Playing()}


def first_phase(rules: Rules) -> Phase:
    return "declaring" if rules.has("declaring") else "playing"
