"""Deals by number, and deals that fit a view."""

from operator import index

from redten.api.batches import batched
from redten.api.checks import check_level
from redten.coach.sides import estimate_sides
from redten.kernel.native import shipped_kernel
from redten.kernel.native.requests import drawn_deals, with_suits
from redten.kernel.search import Search
from redten.rules import dealing
from redten.rules.cards import SEATS, without
from redten.rules.checks import check_in_play
from redten.rules.choice import RulesChoice, rule_sets, rules_for
from redten.rules.game import Game
from redten.rules.rng import Rng
from redten.rules.view import View
from redten.tasks import run_to_end

MOST_DEALS = 1_000_000
DEALS_A_READING = 50  # one reading's deals come from a few chains and are alike, so more deals get more readings


def deal(number: int, rules: RulesChoice = ()) -> Game:
    """The game with this deal number, the same on every device. With "any", the number picks the rules."""
    return dealing.deal(number, rules_for(number, rule_sets(rules)))


def redeal(view: View, seed: int) -> Game:
    """A game that looks the same from this view, with the unseen cards dealt afresh, red tens included."""
    check_in_play(view, on_turn=False)
    return dealing.redeal(view, seed)


@batched
def sample_deals(
    view: View, count: int, seed: int = 0, by: str = "uniform", level: str = "hard", budget: str = "light"
) -> list[Game]:
    """Games that look the same from this view.

    They are drawn `by` "uniform", from all that fit; or by "belief", as they explain the play at a table of this level.
    """
    check_level(level, budget)
    check_in_play(view, on_turn=False)
    if by not in ("uniform", "belief") or not 0 <= index(count) <= MOST_DEALS:
        raise ValueError(f'`by` is "uniform" or "belief", and the count from 0 to {MOST_DEALS:,}')
    rng, kernel, table = Rng(seed), shipped_kernel(), view.table
    if by == "uniform" or not table.history:
        return [dealing.redeal(view, rng.seed()) for _ in range(count)]
    deals: list[list[int]] = []
    while len(deals) < count:
        run_to_end(estimate_sides(Search(kernel, view), level, rng.seed(), budget))
        deals += drawn_deals(kernel, min(DEALS_A_READING, index(count) - len(deals)))
    known = [view.hand if seat == view.seat else view.known_cards(seat) for seat in SEATS]
    loose, played = rng.shuffled(without(view.unseen(), sum(known, ()))), list(map(table.played_by, SEATS))
    held = (with_suits(hands, known, loose) for hands in deals)
    return [dealing.game_at(table, [hand + gone for hand, gone in zip(hands, played)]) for hands in held]
