"""An afterstate is what a move leaves, in the hand and on the table, as far as its player can tell."""

from redten.players.plan import COST, Planner, grouped
from redten.protocol.coach import BeatenBy
from redten.rules.cards import ACE, RANK, RANKS, RED_TENS, SEATS, rank_counts, red_tens, without
from redten.rules.moves import Move, cards_spent
from redten.rules.patterns import PAIR, PATTERNS, SINGLE, TENS_BOMB, Pattern
from redten.rules.plays import legal_moves, patterns_in
from redten.rules.turns import seats_between
from redten.rules.view import View

_ONE_EACH = dict.fromkeys(PATTERNS, 1)
_FEWEST_FIRST = {pattern: 10_000 + COST[pattern] for pattern in PATTERNS}


class Situation:
    """What is the same for every move. `others` has the seats that hold cards, from the next to play."""

    def __init__(self, view: View, deduce: bool) -> None:
        self.view, self.table, self.deduce = view, view.table, deduce
        self.tens = [ten for ten in RED_TENS if ten in view.hand]
        self.unseen = view.unseen()
        self.others = seats_between(view.seat, view.seat, view.table.out)
        shown, chances = view.table.shown_sides(), view.partner_chances()
        self.counted = chances  # of being a partner
        known = [seat for seat in SEATS if deduce or shown[seat] or view.table.must_be_black(seat)]
        self.partners = [seat for seat in known if chances[seat] == 1 and seat != view.seat]
        self.opponents = [seat for seat in known if chances[seat] == 0]
        self.counter = Planner(view.hand, view.table.rules, _ONE_EACH)

    def plays_in(self, cards: tuple[str, ...], to_beat: Pattern | None = None) -> list[Pattern]:
        return patterns_in(rank_counts(cards), red_tens(cards), to_beat, self.table.rules)

    def answers(self, play: Pattern, most: int = 0) -> list[Pattern]:
        """What the unseen cards could beat it with, from a hand of at most this many; by default, from any."""
        longest = most or max([self.table.left[seat] for seat in self.others])
        answers = [answer for answer in self.plays_in(self.unseen, play) if answer.size <= longest]
        tens_apart = any(len(shown) == 1 for shown in self.table.exposed)  # a seat shows all that it has
        return [answer for answer in answers if not (tens_apart and answer is TENS_BOMB)]

    def is_hidden(self) -> bool:
        """Whether the seat has shown none of its red tens, and nobody can tell that it has one."""
        unknown = [side for side in self.table.shown_sides() if side is None]
        return bool(self.tens) and not self.table.tens_shown[self.view.seat] and len(unknown) > 2

    def threat(self) -> bool:
        """Whether a pass would leave the lead to a seat that is nearly out, and may be an opponent."""
        heir = self.table.heir()
        return self.counted[heir] < 1 and self.table.left[heir] <= 2

    def was_kind(self, seat: int) -> bool:
        """Whether it has let a play of this seat's stand, and has not just beaten one."""
        answers = [turn for turn in self.table.history if turn.seat == seat and turn.owner == self.view.seat]
        return bool(answers) and not answers[-1].cards

    def plays(self) -> list["Afterstate"]:
        """After each legal play, from the weakest up."""
        return [Afterstate(self, move) for move in self.view.legal_moves() if move]

    def partner_plays_on(self) -> bool:
        """Whether the seat certainly has a partner who still holds cards."""
        return not self.view.alone() and not any(self.counted[seat] for seat in self.table.out)


class Afterstate:
    def __init__(self, around: Situation, move: Move) -> None:
        self._around = around
        self.made, self.move = move, cards_spent(move)
        self.doubles = bool(move) and around.table.phase != "playing"
        self.play = around.table.pattern_of(move)
        self.rest = without(around.view.hand, self.move)

    # On the table

    def is_bomb(self) -> bool:
        return self.play is not None and self.play.is_bomb

    def cannot_be_beaten(self) -> bool:
        return self.play is not None and not self._around.answers(self.play)

    def only_bombs_beat(self) -> bool:
        return self.play is not None and all(answer.is_bomb for answer in self._around.answers(self.play))

    def is_beaten_by_shown_tens(self) -> bool:
        """Those that a seat which may be an opponent is known to hold."""
        around = self._around
        held = [around.table.exposed_in_hand(seat) for seat in around.others if around.counted[seat] < 1]
        return any(around.plays_in(tens, self.play) for tens in held)

    def gets_out(self) -> bool:
        """Whether it empties the hand, or cannot be beaten and leaves one play."""
        return not self.rest or (bool(self._around.table.pattern_of(self.rest)) and self.cannot_be_beaten())

    def is_high(self) -> bool:
        """Whether it is a queen or better, or the hand's highest card."""
        return self.play is not None and (self.play.low >= ACE - 2 or RANK[self.rest[-1]] <= self.play.low)

    def beaten_by(self) -> BeatenBy | None:
        """What the unseen cards could beat it with."""
        if self.play is None:
            return None
        return "nothing" if self.cannot_be_beaten() else "bombs" if self.only_bombs_beat() else "plays"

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

    def still_has(self, cards: tuple[str, ...]) -> bool:
        """Whether the same play could still be made, whatever the suits."""
        return self._around.table.pattern_of(cards) in self._around.plays_in(self.rest)

    def has_or_plays(self, run: tuple[str, ...]) -> bool:
        """Whether a run of this kind, and at least as long, is played or left."""
        kept = self._around.table.pattern_of(run)
        plays = self._around.plays_in(self.rest) + ([self.play] if self.play else [])
        return any(kept and play.kind == kept.kind and play.length >= kept.length for play in plays)

    def splits_a_rank(self) -> bool:
        return any(RANK[held] == RANK[card] for held in self.rest for card in self.move)

    def is_whole(self) -> bool:
        """Whether it leaves fewer plays to go, and so breaks nothing that matters."""
        return self.plays_needed() < self._around.counter.plan()[0]

    def shortens(self, run: tuple[str, ...]) -> bool:
        """Whether this run, which is left, was part of a longer one before the move."""
        around, kept = self._around, self._around.table.pattern_of(run)
        left = around.plays_in(self.rest)
        lost = [play for play in around.plays_in(around.view.hand) if play not in left]
        return any(kept and play.kind == kept.kind and play.low <= kept.low <= kept.high <= play.high for play in lost)

    def lower_loose(self) -> int:
        """How many lower plays of its size the plan has."""
        return len([one for one in self.plan() if len(one) == len(self.move) and RANK[one[0]] < RANK[self.move[0]]])

    def is_loose(self) -> bool:
        """Whether it is a single or a pair that takes all of its rank, breaks nothing, and is in no long run."""
        if self.play is None or self.play.kind not in (SINGLE, PAIR) or self.splits_a_rank() or not self.is_whole():
            return False
        around, rank = self._around, RANK[self.move[0]]
        return not any(run.size > 4 and run.counts[rank] >= len(self.move) for run in around.plays_in(around.view.hand))

    def bombs(self) -> list[tuple[str, ...]]:
        sets = [tuple([card for card in self.rest if RANK[card] == rank]) for rank in range(len(RANKS))]
        tens = [RED_TENS] if TENS_BOMB in self._around.plays_in(self.rest) else []
        return tens + [cards for cards in reversed(sets) if len(cards) > 2]

    def bombs_broken(self) -> list[tuple[str, ...]]:
        """The bombs of one rank that a play which is no bomb leaves no bomb of."""
        held = [] if self.is_bomb() else Afterstate(self._around, ()).bombs()
        kept = [RANK[bomb[0]] for bomb in self.bombs()]
        return [bomb for bomb in held if len(bomb) > 2 and RANK[bomb[0]] not in kept]

    def plan(self) -> list[tuple[str, ...]]:
        return grouped(self.rest, self._around.table.rules)

    def shortest_plan(self) -> list[tuple[str, ...]]:
        """The cheapest of those with the fewest plays."""
        return grouped(self.rest, self._around.table.rules, _FEWEST_FIRST)

    def plays_needed(self) -> int:
        """The fewest plays that empty the hand."""
        return self._around.counter.plan(self.move)[0]

    def retaker(self) -> tuple[str, ...]:
        """A higher play of the same kind that is left, and that only a bomb could beat."""
        around = self._around
        for cards in reversed(legal_moves(self.rest, self.play, around.table.rules) if self.play else []):
            play = around.table.pattern_of(cards)
            if play and not play.is_bomb and all(answer.is_bomb for answer in around.answers(play)):
                return cards
        return ()
