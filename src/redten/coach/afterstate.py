"""An afterstate is what a move leaves, in the hand and on the table, as far as its player can tell."""

from redten.players.plan import Planner, grouped
from redten.rules.cards import FACE, RANK, RANKS, RED_TENS, SEATS, rank_counts, red_tens, without
from redten.rules.moves import Move, cards_spent
from redten.rules.patterns import ABOVE_TWO, PATTERNS, TENS_BOMB, Pattern
from redten.rules.plays import legal_moves, patterns_in
from redten.rules.turns import seats_between
from redten.rules.view import View

_ONE_EACH = dict.fromkeys(PATTERNS, 1)


class Situation:
    """What is the same for every move. `others` has the seats that hold cards, from the next to play."""

    def __init__(self, view: View, deduce: bool) -> None:
        self.view, self.table = view, view.table
        self.unseen = view.unseen()
        self.others = seats_between(view.seat, view.seat, view.table.out)
        shown, chances = view.table.shown_sides(), view.partner_chances()
        known = [seat for seat in SEATS if deduce or shown[seat] or view.table.must_be_black(seat)]
        self.partners = [seat for seat in known if chances[seat] == 1 and seat != view.seat]
        self.opponents = [seat for seat in known if chances[seat] == 0]
        self.counter = Planner(view.hand, view.table.rules, _ONE_EACH)

    def plays_in(self, cards: tuple[str, ...], to_beat: Pattern | None = None) -> list[Pattern]:
        return patterns_in(rank_counts(cards), red_tens(cards), to_beat, self.table.rules)

    def answers(self, play: Pattern, most: int = 0) -> list[Pattern]:
        """What the unseen cards could beat it with, from a hand of at most this many; by default, from any."""
        longest = most or max([self.table.left[seat] for seat in self.others])
        return [answer for answer in self.plays_in(self.unseen, play) if answer.size <= longest]

    def is_loose(self, cards: tuple[str, ...]) -> bool:
        """Whether they are a single or a pair that fits into no larger play of the hand."""
        if not 0 < len(cards) <= 2:
            return False
        return not any(play.size > len(cards) and play.counts[RANK[cards[0]]] for play in self.plays_in(self.view.hand))


class Afterstate:
    def __init__(self, around: Situation, move: Move) -> None:
        self._around = around
        self.move = cards_spent(move)
        self.play = around.table.pattern_of(move)
        self.rest = without(around.view.hand, self.move)

    # On the table

    def is_bomb(self) -> bool:
        return self.play is not None and self.play.is_bomb

    def cannot_be_beaten(self) -> bool:
        return self.play is not None and not self._around.answers(self.play)

    def only_bombs_beat(self) -> bool:
        return self.play is not None and all(answer.is_bomb for answer in self._around.answers(self.play))

    def answers_of(self, seat: int) -> list[object]:
        """The ways in which a seat with few cards could beat what is then on the table: against a single, each card."""
        around, table = self._around, self._around.table
        top = self.play or table.to_beat
        if top is None or (not self.play and seat == table.owner):
            return list(around.unseen)  # it keeps the lead, and may play anything
        if top.size == table.left[seat] == 1:
            return [card for card in around.unseen if around.plays_in((card,), top)]
        return list(around.answers(top, table.left[seat]))

    # In the hand

    def copies_left(self, card: str) -> int:
        """Of its rank; a red ten counts apart from the black ones."""
        return len([held for held in self.rest if FACE[held] == FACE[card]])

    def still_has(self, cards: tuple[str, ...]) -> bool:
        """Whether the same play could still be made, whatever the suits."""
        return self._around.table.pattern_of(cards) in self._around.plays_in(self.rest)

    def has_or_plays(self, run: tuple[str, ...]) -> bool:
        """Whether a run of this kind, and at least as long, is played or left."""
        kept = self._around.table.pattern_of(run)
        plays = self._around.plays_in(self.rest) + ([self.play] if self.play else [])
        return any(kept and play.kind == kept.kind and play.length >= kept.length for play in plays)

    def runs(self) -> list[tuple[str, ...]]:
        """Those of five cards or more, the longest first."""
        runs = [cards for cards in legal_moves(self.rest, None, self._around.table.rules) if len(cards) > 4]
        return sorted(runs, key=lambda cards: (-len(cards), cards))

    def bombs(self) -> list[tuple[str, ...]]:
        sets = [tuple([card for card in self.rest if RANK[card] == rank]) for rank in range(len(RANKS))]
        tens = [RED_TENS] if TENS_BOMB in self._around.plays_in(self.rest) else []
        return tens + [cards for cards in reversed(sets) if len(cards) > 2]

    def plan(self) -> list[tuple[str, ...]]:
        return grouped(self.rest, self._around.table.rules)

    def plays_needed(self) -> int:
        """The fewest plays that empty the hand."""
        return self._around.counter.plan(self.move)[0]

    def next_lead(self) -> tuple[str, ...]:
        """What most needs the lead: the longest run, or else the lowest cards."""
        return min(self.plan(), key=self._urgency)

    def _urgency(self, cards: tuple[str, ...]) -> tuple[int, int]:
        play = self._around.table.pattern_of(cards)
        return (-play.size * (play.length > 1), play.low + ABOVE_TWO * play.power) if play else (0, 0)

    def retaker(self) -> tuple[str, ...]:
        """A higher play of the same kind that is left, and that only a bomb could beat."""
        around = self._around
        for cards in reversed(legal_moves(self.rest, self.play, around.table.rules) if self.play else []):
            play = around.table.pattern_of(cards)
            if play and not play.is_bomb and all(answer.is_bomb for answer in around.answers(play)):
                return cards
        return ()
