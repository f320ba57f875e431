"""The phases of a game. Each has its own legal moves and refusals.

`apply` completes the table that `Table.after` is making: the turn, the play to beat, the stake and the phase.
"""

from typing import TYPE_CHECKING

from redten.rules.cards import has_bomb, red_tens
from redten.rules.codes import Phase
from redten.rules.house import Rules
from redten.rules.legality import IllegalMove, refusal
from redten.rules.moves import CHALLENGE, PASS, Move, declaration, kind_of
from redten.rules.plays import legal_moves
from redten.rules.turns import turn_after

if TYPE_CHECKING:
    from redten.rules.table import Table, Turn

# The rounds before the first lead, in their order. Each is held under the house rule of its name.
ROUNDS: tuple[Phase, ...] = ("declaring", "challenging")


class Round:
    """Before the first lead, the seats speak in turn."""

    task = ""  # what a seat does, for refusals

    def legal_moves(self, table: "Table", hand: tuple[str, ...]) -> list[Move]:
        raise NotImplementedError

    def refusal(self, table: "Table", move: Move, hand: tuple[str, ...]) -> IllegalMove | None:
        if sorted(move) in [sorted(legal) for legal in self.legal_moves(table, hand)]:
            return None
        if kind_of(move) == "play":
            return IllegalMove("must_speak", f"each seat {self.task} before the first lead")
        if not move:
            return IllegalMove("must_show", "after a challenge, every red ten must be shown")
        return _misplaced(table, move, hand)

    def apply(self, table: "Table", turn: "Turn") -> None:
        table.turn, _ = turn_after(turn.seat, None, ())
        if table.turn == (table.first if table.challenger is None else table.challenger):
            table.turn, table.phase = table.first, phase_after(table.rules, table.phase)


class Declaring(Round):
    """Each seat passes or shows its red tens, which doubles the stake."""

    task = "declares or passes"

    def legal_moves(self, table: "Table", hand: tuple[str, ...]) -> list[Move]:
        return [PASS, declaration(hand)] if red_tens(hand) else [PASS]

    def apply(self, table: "Table", turn: "Turn") -> None:
        if turn.exposed:
            table.stake *= 2
        super().apply(table, turn)


class Challenging(Round):
    """Each seat passes, until a black one that holds a bomb challenges, which doubles the stake."""

    task = "challenges or passes"

    def legal_moves(self, table: "Table", hand: tuple[str, ...]) -> list[Move]:
        return [PASS, CHALLENGE] if has_bomb(hand) and not red_tens(hand) else [PASS]

    def apply(self, table: "Table", turn: "Turn") -> None:
        if turn.move:
            table.challenger, table.phase = turn.seat, "showing"
            table.stake *= 2
            table.cleared += (turn.seat,)
        super().apply(table, turn)


class Showing(Round):
    """After a challenge, each other seat must show the red tens that it has not yet shown."""

    task = "answers the challenge"

    def legal_moves(self, table: "Table", hand: tuple[str, ...]) -> list[Move]:
        return [declaration(hand) if red_tens(hand) and not table.exposed[table.turn] else PASS]

    def apply(self, table: "Table", turn: "Turn") -> None:
        table.cleared += (turn.seat,)
        super().apply(table, turn)


class Playing:
    """Tricks, from the first lead to the end of the game."""

    def legal_moves(self, table: "Table", hand: tuple[str, ...]) -> list[Move]:
        return legal_moves(hand, table.to_beat, table.rules)

    def refusal(self, table: "Table", move: Move, hand: tuple[str, ...]) -> IllegalMove | None:
        if kind_of(move) in ("pass", "play"):
            return refusal(move, hand, table.to_beat, table.rules)
        return _misplaced(table, move, hand)

    def apply(self, table: "Table", turn: "Turn") -> None:
        if turn.cards:
            table.played += turn.cards
            left, seat = table.left, turn.seat
            table.left = left[:seat] + (left[seat] - len(turn.cards),) + left[seat + 1 :]
            if not table.left[turn.seat]:
                table.out += (turn.seat,)
        owner = turn.seat if turn.cards else turn.owner
        passed_over = table.passed_over(owner)
        table.turn, table.owner = turn_after(turn.seat, owner, table.out, passed_over)
        table.to_beat = None if table.owner is None else turn.pattern or turn.to_beat
        if passed_over and table.owner is None:
            table.lead_from = owner


def _misplaced(table: "Table", move: Move, hand: tuple[str, ...]) -> IllegalMove:
    """Why this declaration or challenge is refused."""
    said, phase, rules = "".join(move), table.phase, table.rules
    if move == CHALLENGE:
        if not rules.has("challenging"):
            why = "is a challenge, which these rules do not have"
        elif phase == "declaring":
            why = "comes too soon: seats challenge after the declaring round"
        elif phase != "challenging":
            why = "comes too late: there is one challenge at most, before the first lead"
        else:
            why = "is a challenge by a player with " + ("a red ten" if red_tens(hand) else "no three of a kind")
        return IllegalMove("cannot_challenge", f"{said} {why}")
    if phase in ("challenging", "playing"):
        late = "comes too late: seats declare first of all"
        why = late if rules.has("declaring") else "is a declaration, which these rules do not have"
    elif table.exposed[table.turn]:
        why = "is declared by a player whose red tens are shown already"
    elif red_tens(hand):
        why = f"is not the red tens held: {''.join(declaration(hand))}"
    else:
        why = "is declared by a player with no red ten"
    return IllegalMove("cannot_declare", f"{said} {why}")


PHASES: dict[Phase, Round | Playing] = {
    "declaring": Declaring(),
    "challenging": Challenging(),
    "showing": Showing(),
    "playing": Playing(),
}


def phase_after(rules: Rules, phase: Phase | None) -> Phase:
    """The phase that follows a finished round; or, for None, the first of the game."""
    later = ROUNDS if phase is None else ROUNDS[ROUNDS.index(phase) + 1 :] if phase in ROUNDS else ()
    for name in later:
        if rules.has(name):
            return name
    return "playing"
