"""A move and the seats as the page draws them, in a game and in its review."""

from typing import TYPE_CHECKING

from redten.protocol.public import AdviceShown, MoveShown, Play, Said, Seat
from redten.rules.cards import SEATS
from redten.rules.codes import Phase
from redten.rules.game import Game
from redten.rules.moves import Move, tens_exposed
from redten.rules.outcome import BLACK
from redten.rules.patterns import TENS_BOMB, TOP_TEN, Pattern
from redten.rules.table import Table
from redten.saves.saved_game import HUMAN

if TYPE_CHECKING:
    from redten.coach.advice import Advice

NEARLY_OUT = 2
RED_TEN_KINDS = {TOP_TEN: "top_ten", TENS_BOMB: "tens_bomb"}
# By a pass, and by the other move of each round.
SAID: dict[Phase, tuple[Said, ...]] = {
    "declaring": ("no_declaration", "declare"),
    "challenging": ("no_challenge", "challenge"),
    "showing": ("no_ten", "show"),
    "playing": ("pass",),
}


def play_shown(pattern: Pattern | None) -> Play | None:
    if pattern is None:
        return None
    kind = RED_TEN_KINDS.get(pattern, pattern.kind)
    return {"kind": kind, "low": pattern.low, "high": pattern.high, "size": pattern.size, "is_bomb": pattern.is_bomb}


def nothing_to_show(table: Table) -> bool:
    """Whether the round after a challenge is still going on, though both red tens are already face up."""
    return table.phase == "showing" and table.both_tens_shown()


def move_shown(move: Move, table: Table) -> MoveShown:
    """A move of the seat on turn at this table."""
    play = play_shown(table.pattern_of(move))
    said = None if play else SAID[table.phase][bool(move)]
    if said == "no_ten" and table.exposed[table.turn]:
        said = "shown_already"
    return {"cards": move if play else tens_exposed(move), "play": play, "said": said}


def advice_shown(advice: "Advice") -> AdviceShown:
    move, rival = [move_shown(one, advice.view.table) for one in (advice.move, advice.rival)]
    prospects = advice.prospects()
    return {
        "move": move,
        "reason": advice.reason,
        "rival": rival,
        "ahead": advice.ahead,
        "even": advice.is_even(),
        "caveat": advice.caveat(prospects),
        "prospects": prospects,
    }


def _last_moves(table: Table) -> list[int | None]:
    """For each seat, its latest move in the latest trick or round, as a place in the log."""
    last: list[int | None] = [None] * 4
    for index, turn in enumerate(table.history):
        leads = turn.to_beat is None and turn.phase == "playing"
        if leads or (turn.phase == "challenging" and turn.seat == table.first):
            last = [None] * 4
        last[turn.seat] = index
    return last


def latest_play(table: Table) -> int | None:
    """Its place in the log."""
    for index in range(len(table.history) - 1, -1, -1):
        if table.history[index].cards:
            return index
    return None


def seats_shown(game: Game, hindsight: bool = False) -> list[Seat]:
    """As the human knows them, or else with every side shown."""
    table, last = game.table, _last_moves(game.table)
    sides: list[str | None] = list(game.sides) if hindsight else game.shown_sides()
    own = sides[HUMAN] = game.view(HUMAN).side
    seats: list[Seat] = []
    for seat in SEATS:
        must_be_black = sides[seat] is None and table.must_be_black(seat)
        side = BLACK if must_be_black else sides[seat]
        seats.append(
            {
                "left": table.left[seat],
                "nearly_out": not game.over and 0 < table.left[seat] <= NEARLY_OUT,
                "side": sides[seat],
                "must_be_black": must_be_black,
                "alone": table.tens_shown[seat] == 2,
                "relation": None if seat == HUMAN or not side else "partner" if side == own else "opponent",
                "holds": table.exposed_in_hand(seat),
                "challenged": seat == table.challenger,
                "place": table.out.index(seat) + 1 if seat in table.out else 0,
                "caught": game.outcome is not None and seat in game.outcome.caught,
                "last": last[seat],
                "on_turn": seat == game.turn,
            }
        )
    return seats
