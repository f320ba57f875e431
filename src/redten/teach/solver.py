"""Who wins an endgame with all four hands face up. It is for puzzles and lessons alone, and has no `catching`."""

from typing import TypeAlias

from redten.rules.cards import RED_TENS
from redten.rules.game import Game
from redten.rules.moves import Move
from redten.rules.outcome import RED, is_over
from redten.rules.patterns import Pattern
from redten.rules.plays import legal_moves, pattern_of
from redten.rules.turns import denied_the_lead, turn_after

Spending: TypeAlias = tuple[int, Pattern | None]  # a move's cards as bits, and its play


class TooLarge(Exception):
    """The solver has visited more positions than it was allowed."""


class Solver:
    """For one game, from where it stands on. The cards still held are the bits of one number."""

    def __init__(self, game: Game, most_positions: int = 0) -> None:
        self._rules, self._sides = game.rules, game.sides
        self._signs = [1 if side == game.sides[0] else -1 for side in game.sides]
        self._bit = {card: 1 << place for place, card in enumerate(sum(game.hands, ()))}
        self._hands = game.hands[:]
        self._masks = [self._bits(hand) for hand in game.hands]
        hidden = [ten for ten in RED_TENS if ten in self._bit and ten not in sum(game.table.exposed, ())]
        self._hidden_tens, self._partner_leads = self._bits(tuple(hidden)), game.rules.has("partner-leads")
        self._plays: dict[Pattern | None, dict[int, list[Spending]]] = {}
        self._known: dict[Pattern | None, dict[int, int]] = {}
        self._most = most_positions
        self.positions = 0

    def efforts(self, game: Game) -> list[tuple[int, Move]]:
        """Each legal move, with the size of the proof that it wins for seat 0's side; if negative, that it loses."""
        table, held, found = game.table, self._bits(sum(game.hands, ())), []
        for move in game.legal_moves():
            spending = self._bits(move), table.pattern_of(move)
            found.append((self._after(held, table.turn, table.to_beat, table.owner, table.out, spending), move))
        return found

    def best(self, game: Game) -> Move:
        """The plainest way to win for the seat on turn, or else the most stubborn way to lose."""
        moves = [(self._signs[game.table.turn] * effort, move) for effort, move in self.efforts(game)]
        return min([choice for choice in moves if choice[0] > 0] or moves)[1]

    def wins(self, game: Game) -> bool:
        """Whether seat 0's side does, with best play."""
        if game.over:
            return game.winner == self._sides[0]
        results = [effort > 0 for effort, _ in self.efforts(game)]
        return any(results) if self._signs[game.table.turn] > 0 else all(results)

    def _bits(self, cards: tuple[str, ...]) -> int:
        return sum([self._bit[card] for card in cards])

    def _moves(self, seat: int, hand: int, top: Pattern | None) -> list[Spending]:
        known = self._plays.get(top) or self._plays.setdefault(top, {})
        if hand not in known:
            cards = tuple([card for card in self._hands[seat] if self._bit[card] & hand])
            moves = sorted(legal_moves(cards, top, self._rules), key=lambda move: (-len(move), move))
            known[hand] = [(self._bits(move), pattern_of(move, self._rules) if move else None) for move in moves]
        return known[hand]

    def _after(
        self, held: int, seat: int, top: Pattern | None, owner: int | None, out: tuple[int, ...], move: Spending
    ) -> int:
        """The size of the proof for the position that this move leads to."""
        spent, play = move
        if play:
            held, top, owner = held ^ spent, play, seat
            if not held & self._masks[seat]:
                out += (seat,)
                if is_over(self._rules, self._sides, out):
                    return self._signs[seat]
        passed_over: tuple[int, ...] = ()
        if self._partner_leads and owner is not None and owner in out and not held & self._hidden_tens:
            passed_over = denied_the_lead(owner, [side == RED for side in self._sides], out)
        seat, owner = turn_after(seat, owner, out, passed_over)
        if owner is None:
            top = None
        known = self._known.get(top) or self._known.setdefault(top, {})  # making a dict is slow on MicroPython
        key = held << 5 | seat << 3 | (0 if owner is None else owner + 1)
        if key not in known:
            self.positions += 1
            if self.positions == self._most:
                raise TooLarge
            sign, proof = self._signs[seat], 0
            for reply in self._moves(seat, held & self._masks[seat], top):
                effort = self._after(held, seat, top, owner, out, reply)
                if effort * sign > 0:
                    proof = effort
                    break
                proof += effort
            known[key] = proof
        return known[key]
