"""The kernel as a quick referee of records, for importing a long history. `rules/notation.py` is ten times slower."""

from redten.kernel.moves import move_number
from redten.kernel.search import TO_THE_END, Kernel
from redten.rules.cards import DECK, HAND_SIZE, PLACE, SEATS, in_order
from redten.rules.house import Rules
from redten.rules.moves import cards_spent, kind_of, tens_exposed
from redten.rules.notation import parse_move, rules_of
from redten.rules.plays import red_ten_plays
from redten.rules.table import Table

HALF = len(DECK) // 2  # a set of cards is two numbers, since MicroPython's small integers have 31 bits
MOST_REMEMBERED = 2000  # moves


def _bits(cards: tuple[str, ...]) -> list[int]:
    halves = [0, 0]
    for card in cards:
        halves[PLACE[card] // HALF] |= 1 << PLACE[card] % HALF
    return halves


class Referee:
    def __init__(self, kernel: Kernel) -> None:
        self._kernel = kernel
        self._known: dict[str, dict[str, list[int]]] = {}  # each move as the kernel takes it

    def replay(self, record: str) -> tuple[tuple[str, ...], int, list[int] | None] | None:
        """Seat 0's hand as dealt, the number of moves, and the points if the game is over.

        None unless the record is legal, and spelled just as `Game.record` spells it; `parse_record` can say why not.
        """
        try:
            rules = rules_of(record)
            begins = f"r2.{rules.letters}." if rules.letters else "r1."
            dealt, moves = record[len(begins) :].split(".")
            hands = [parse_move(hand) for hand in dealt.split("-")]
            if not record.startswith(begins) or [len(hand) for hand in hands] != [HAND_SIZE] * len(SEATS):
                return None
            numbers = [rules.number] + [PLACE[card] for hand in hands for card in hand]
            known = self._known_under(rules)
            for move in moves.split("-")[: TO_THE_END + 1] if moves else ():
                numbers += known.get(move) or known.setdefault(move, _numbers(move, rules))
        except (ValueError, KeyError):
            return None
        made, *points = self._kernel.ask("checkRecord", numbers)
        return None if made < 0 else (hands[0], made, points or None)

    def _known_under(self, rules: Rules) -> dict[str, list[int]]:
        """Sets of rules that have the same plays share what is known."""
        known = self._known.setdefault(f"{rules.shortest_straight} {red_ten_plays(rules)}", {})
        if len(known) > MOST_REMEMBERED:
            known.clear()
        return known


def _numbers(text: str, rules: Rules) -> list[int]:
    """The move's number, and the cards that it spends or shows. Raises ValueError if it is no move, or misspelled."""
    move, table = parse_move(text), Table(0, rules)
    cards, is_play = cards_spent(move) or tens_exposed(move), kind_of(move) == "play"
    if (
        ("".join(move) or "P") != text
        or in_order(tuple(set(cards))) != cards
        or (is_play and not table.pattern_of(move))
    ):
        raise ValueError(text)
    table.phase = "playing" if is_play or not move else "declaring"
    return [move_number(move, table)] + _bits(cards)
