"""A naive judge of what the coach says. It tries every choice of cards, and shares only the one check of a move."""

from functools import cache
from itertools import combinations

from redten.rules.cards import RANK, RED_TENS
from redten.rules.patterns import TENS_BOMB
from redten.rules.plays import pattern_of


def less(cards, taken):
    return tuple(card for card in cards if card not in taken)


@cache
def plays_of(cards, rules, most=13):
    choices = (choice for size in range(1, most + 1) for choice in combinations(cards, size))
    return [(choice, play) for choice in choices if (play := pattern_of(choice, rules))]


@cache
def patterns_among(cards, rules):
    """Every play of up to 39 cards: each choice of up to four of a rank, and each run that has the ranks."""
    by_rank = [[card for card in cards if RANK[card] == rank] for rank in range(13)]
    choices = [choice for same in by_rank for size in (1, 2, 3, 4) for choice in combinations(same, size)]
    for width in (1, 2):
        for low, high in combinations(range(13), 2):
            if all(len(same) >= width for same in by_rank[low : high + 1]):
                choices.append(tuple(card for same in by_rank[low : high + 1] for card in same[:width]))
    return {play for choice in choices if (play := pattern_of(choice, rules))}


@cache
def fewest_plays(cards, rules):
    if not cards:
        return 0
    return 1 + min(
        fewest_plays(less(cards, choice), rules) for choice, _ in plays_of(cards, rules) if cards[0] in choice
    )


def faces(cards):
    return sorted((RANK[card], card in RED_TENS) for card in cards)


class After:
    def __init__(self, game, move):
        self.game, self.table, self.rules, self.seat = game, game.table, game.rules, game.turn
        self.declares = move[:1] == ("D",)
        self.challenges = move == ("X",)
        self.move = () if self.declares or self.challenges else move
        self.hand = game.hands[self.seat]
        self.rest = less(self.hand, self.move)
        self.play = pattern_of(self.move, self.rules) if self.move else None
        self.unseen = less(sum(game.hands, ()), self.hand)

    def answers(self, play, most=None):
        most = most or max(len(hand) for seat, hand in enumerate(self.game.hands) if seat != self.seat)
        possible = patterns_among(self.unseen, self.rules)
        if 1 in map(len, self.table.exposed):
            possible = possible - {TENS_BOMB}
        return [answer for answer in possible if answer.beats(play) and answer.size <= most]

    def ways(self, seat):
        """How many unseen cards, or plays, would let this seat go on; without limit if it keeps the lead."""
        top, left = self.play or self.table.to_beat, len(self.game.hands[seat])
        if not self.play and seat == self.table.owner:
            return len(self.unseen)
        if top.size == left == 1:
            return sum(pattern_of((card,), self.rules).beats(top) for card in self.unseen)
        return len(self.answers(top, left))

    def heir(self):
        """Who would lead if everyone passed on the play to beat."""
        game = self.game.copy()
        while game.table.to_beat:
            game.play(())
        return game.turn

    def keeps(self, cards):
        return pattern_of(tuple(cards), self.rules) in patterns_among(self.rest, self.rules)


def is_true_of_seat(game, viewer, seat, fact):
    history = game.table.history
    tops = [next((turn.cards for turn in reversed(history[:index]) if turn.cards), ()) for index in range(len(history))]
    own = [(turn, top) for turn, top in zip(history, tops) if turn.seat == seat]
    unseen = less(sum(game.hands, ()), game.hands[viewer])
    match fact["code"]:
        case "tens_accounted":
            return all(ten not in unseen or ten in sum(game.table.exposed, ()) for ten in RED_TENS)
        case "by_counting":
            return game.view(viewer).red_chances()[seat] == (game.sides[seat] == "red")
        case "holds_share":
            return (fact["left"], fact["of"]) == (len(game.hands[seat]), len(unseen))
        case "did_not_declare":
            return any(turn.phase == "declaring" and not turn.exposed for turn, _ in own)
        case "did_not_challenge":
            return any(turn.phase == "challenging" and not turn.move for turn, _ in own)
        case "challenged":
            return any(turn.move == ("X",) for turn, _ in own)
        case "showed_none":
            return game.sides[seat] == "black" and any(turn.phase == "showing" for turn, _ in own)
        case "led":
            return any(turn.cards == fact["cards"] and turn.to_beat is None for turn, _ in own)
    told = (fact["cards"], fact["other"], fact["top"], fact["code"] == "beat")
    return fact["top"] and any(
        (turn.cards, turn.owner, top, bool(turn.cards)) == told
        and any(
            play.beats(turn.to_beat)
            for play in patterns_among(
                unseen + sum((t.cards for t in history[history.index(turn) :] if t.seat != viewer), ()), game.rules
            )
        )
        for turn, top in own
    )
