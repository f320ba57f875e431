"""The deck. A card is its two letters, such as "TH"; a hand or a play is a tuple of cards."""

RANKS = "3456789TJQKA2"
SUITS = "SHCD"
DECK = tuple(rank + suit for rank in RANKS for suit in SUITS)
RED_TENS = ("TH", "TD")
OPENING_CARD = "3H"
TEN, ACE, TWO = RANKS.index("T"), RANKS.index("A"), RANKS.index("2")
SEATS = (0, 1, 2, 3)
HAND_SIZE = 13

PLACE = {card: place for place, card in enumerate(DECK)}
RANK = {card: place // 4 for card, place in PLACE.items()}
FACE = {card: len(RANKS) if card in RED_TENS else RANK[card] for card in DECK}  # as a rank, with the red tens apart


def in_order(cards: tuple[str, ...] | list[str]) -> tuple[str, ...]:
    """The cards from low to high, and by suit within a rank."""
    return tuple([DECK[place] for place in sorted([PLACE[card] for card in cards])])


def without(cards: tuple[str, ...], taken: tuple[str, ...]) -> tuple[str, ...]:
    gone = set(taken)
    return tuple([card for card in cards if card not in gone])


def rank_counts(cards: tuple[str, ...]) -> tuple[int, ...]:
    """How many of each rank there are, from the 3s to the 2s."""
    counts = [0] * len(RANKS)
    for card in cards:
        counts[RANK[card]] += 1
    return tuple(counts)


def red_tens(cards: tuple[str, ...]) -> int:
    return ("TH" in cards) + ("TD" in cards)


def has_bomb(cards: tuple[str, ...]) -> bool:
    """Whether there are three or four of a kind."""
    return max(rank_counts(cards)) >= 3


def rank_name(rank: int) -> str:
    return "10" if rank == TEN else RANKS[rank]
