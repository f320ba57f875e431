"""The requests that only CPython makes of the kernel. `kernel/for-python.ts` is the other half."""

from collections.abc import Iterable, Iterator, Sequence

from redten.kernel.moves import face_counts, turn_number, view_numbers
from redten.kernel.native import NativeKernel
from redten.kernel.search import Kernel
from redten.rules.cards import FACE
from redten.rules.game import Game
from redten.rules.house import Rules
from redten.rules.view import View

Seating = Sequence[int]  # the slot of each seat's policy
DEALS_AT_ONCE = 1000  # as many as the kernel's outbox holds


def _game_numbers(game: Game) -> list[int]:
    hands = [count for hand in game.dealt for count in face_counts(hand)]
    return [game.table.first, game.rules.number, *hands, *map(turn_number, game.table.history)]


def packed_seats(seating: Seating) -> int:
    return sum(slot << 4 * seat for seat, slot in enumerate(seating))


def active_inputs(kernel: Kernel, view: View) -> list[int]:
    """The policy's inputs that are on."""
    return kernel.ask("observe", view_numbers(view))


def refereed(kernel: Kernel, game: Game) -> list[int]:
    """Before each move, the turn, the number of legal moves and their numbers; and then the points, if it is over."""
    return kernel.ask("referee", _game_numbers(game))


def true_values(kernel: Kernel, game: Game, solving: bool = False) -> list[float]:
    """Each seat's points from this position with all four hands in sight, by the critic or by the endgame solver."""
    return [hundredths / 100 for hundredths in kernel.ask("values", [solving, *_game_numbers(game)])]


def packed(cards: tuple[str, ...]) -> int:
    """As the kernel holds them: four bits for each face."""
    return sum(1 << 4 * FACE[card] for card in cards)


def with_suits(hands: Sequence[int], known: Sequence[tuple[str, ...]], loose: Iterable[str]) -> list[tuple[str, ...]]:
    """Packed hands as cards. Each has its `known` ones, and the `loose` ones go in turn to whoever lacks that face."""
    lacking, found = [hand - packed(cards) for hand, cards in zip(hands, known)], [list(cards) for cards in known]
    for card in loose:
        seat, shift = 0, 4 * FACE[card]
        while not lacking[seat] >> shift & 15:
            seat += 1
        lacking[seat] -= 1 << shift
        found[seat].append(card)
    return list(map(tuple, found))


def drawn_deals(kernel: Kernel, count: int) -> Iterator[list[int]]:
    """The packed hands of determinizations, as the kernel's latest `Search` would play them on."""
    for start in range(0, count, DEALS_AT_ONCE):
        halves = kernel.ask("drawDeals", [min(DEALS_AT_ONCE, count - start)])
        hands = [low | high << 28 for low, high in zip(halves[::2], halves[1::2])]
        yield from (hands[first : first + 4] for first in range(0, len(hands), 4))


class TrainingKernel(NativeKernel):
    """It plays games by itself, and leaves samples in its memory, where they are valid until the next request."""

    def transcribe(self, games: Iterable[Game], most_decisions: int) -> None:
        """Takes a sample of each decision of these games."""
        self.ask("clearSamples", [most_decisions])
        for game in games:
            self.ask("transcribe", _game_numbers(game))

    def self_play(self, seed: int, decisions: int, tables: list[tuple[Rules, Seating]]) -> None:
        """Plays at each table in turn, until it has sampled this many decisions."""
        numbers = (number for rules, seating in tables for number in (rules.number, packed_seats(seating)))
        self.ask("selfPlay", [seed, decisions, *numbers])

    def sample_beliefs(self, seed: int, rows: int, tables: list[tuple[Rules, Seating, int]]) -> None:
        """As `self_play`, for the belief network, which is told each table's kind of opponents."""
        numbers = (number for rules, seating, kind in tables for number in (rules.number, packed_seats(seating), kind))
        self.ask("sampleBeliefs", [seed, rows, *numbers])

    def win_share(self, slot: int, opponent: int, deals: int, rules: Sequence[Rules]) -> float:
        """Of one slot's policy against another's, over duplicate deals, with a draw as half a win."""
        return self.ask("duel", [0, deals, slot, opponent, *(each.number for each in rules)])[0] / deals / 4
