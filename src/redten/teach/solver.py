"""Who wins an endgame with all four hands face up, under the standard rules. It is for puzzles alone."""

from redten.rules.cards import SEATS
from redten.rules.game import Game
from redten.rules.outcome import is_over
from redten.rules.patterns import Pattern
from redten.rules.plays import PASS, legal_moves, pattern_of


class TooLarge(Exception):
    """The solver has visited more positions than it was allowed."""


class Solver:
    """For one game, from where it stands on. The cards still held are the bits of one number."""

    def __init__(self, game: Game, most_positions: int = 0) -> None:
        self._rules, self._sides = game.rules, game.sides
        self._bit = {card: 1 << place for place, card in enumerate(sum(game.hands, ()))}
        self._hands = game.hands[:]
        self._masks = [self._bits(hand) for hand in game.hands]
        self._plays: dict[Pattern | None, dict[int, list[tuple[int, Pattern | None]]]] = {}
        self._known: dict[Pattern | None, dict[int, int]] = {}
        self._most = most_positions
        self.positions = 0

    def efforts(self, game: Game) -> list[tuple[int, tuple[str, ...]]]:
        """Each legal move, with the size of the proof that it wins for seat 0's side; if negative, that it loses."""
        table, held = game.table, self._bits(sum(game.hands, ()))
        seat, owner = table.turn, -1 if table.owner is None else table.owner
        return [
            (self._after(held, seat, table.to_beat, owner, self._bits(move), table.pattern_of(move)), move)
            for move in game.legal_moves()
        ]

    def best(self, game: Game) -> tuple[str, ...]:
        """The plainest way to win for the seat on turn, or else the most stubborn way to lose."""
        sign = 1 if self._sides[game.table.turn] == self._sides[0] else -1
        moves = [(sign * effort, move) for effort, move in self.efforts(game)]
        return min([choice for choice in moves if choice[0] > 0] or moves)[1]

    def _bits(self, cards: tuple[str, ...]) -> int:
        return sum([self._bit[card] for card in cards])

    def _moves(self, seat: int, hand: int, top: Pattern | None) -> list[tuple[int, Pattern | None]]:
        known = self._plays.setdefault(top, {})
        if hand not in known:
            cards = tuple([card for card in self._hands[seat] if self._bit[card] & hand])
            moves = sorted(legal_moves(cards, top, self._rules), key=lambda move: (-len(move), move))
            known[hand] = [
                (self._bits(move), None if move == PASS else pattern_of(move, self._rules)) for move in moves
            ]
        return known[hand]

    def _after(self, held: int, seat: int, top: Pattern | None, owner: int, spent: int, play: Pattern | None) -> int:
        masks = self._masks
        if play:
            held, top, owner = held ^ spent, play, seat
            if not held & masks[seat]:
                out = tuple([other for other in SEATS if not held & masks[other]])
                if is_over(self._rules, self._sides, out):
                    return 1 if self._sides[seat] == self._sides[0] else -1
        while True:
            seat = (seat + 1) % 4
            if seat == owner:
                top, owner = None, -1
            if held & masks[seat]:
                return self._solve(held, seat, top, owner)

    def _solve(self, held: int, seat: int, top: Pattern | None, owner: int) -> int:
        known, key = self._known.setdefault(top, {}), held << 5 | seat << 3 | (owner + 1)
        if key not in known:
            self.positions += 1
            if self.positions == self._most:
                raise TooLarge
            sign, proof = 1 if self._sides[seat] == self._sides[0] else -1, 0
            for spent, play in self._moves(seat, held & self._masks[seat], top):
                effort = self._after(held, seat, top, owner, spent, play)
                if effort * sign > 0:
                    proof = effort
                    break
                proof += effort
            known[key] = proof
        return known[key]
