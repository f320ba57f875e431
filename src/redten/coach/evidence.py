"""The public facts that move a hidden seat's chance of being red the most."""

from redten.coach.tuning import BATCH, EVIDENCE_DEALS, PSEUDOCOUNT
from redten.kernel.search import Kernel, Search
from redten.players.levels import level_named
from redten.protocol.coach import Evidence, EvidenceCode
from redten.rules.cards import SEATS
from redten.rules.view import View
from redten.tasks import Task

MOST_FACTS = 3
LEAST_SHIFT = 0.02


def evidence(view: View, chances: list[float], level: str, kernel: Kernel) -> Task[list[list[Evidence]]]:
    """For each seat, given the chances as they are read. A move's shift is what it adds to the chance without it."""
    history, counted = view.table.history, view.red_chances()
    search = Search(kernel, view)
    search.set_beliefs(0, level_named(level).model)
    sums, reds = [[0.0, 0.0] for _ in history], [0] * 4  # each move's chances with its player black, and red
    for deal in range(EVIDENCE_DEALS):
        if deal % BATCH == 0:
            yield
        red, likely = search.likelihoods()
        reds = [reds[seat] + red[seat] for seat in SEATS]
        for index, turn in enumerate(history):
            sums[index][red[turn.seat]] += likely[index]

    def about(seat: int) -> list[Evidence]:
        if seat in view.table.cleared and view.hidden_tens() and not counted[seat]:
            return [{"code": "challenged" if seat == view.table.challenger else "showed_none"}]
        if counted[seat] in (0, 1):
            return [{"code": "by_counting" if view.hidden_tens() else "tens_accounted"}]
        own = [index for index, turn in enumerate(history) if turn.seat == seat]
        shifts = {index: _shift(chances[seat], sums[index], reds[seat]) for index in own}
        telling = sorted([(-abs(shifts[index]), index) for index in own if abs(shifts[index]) >= LEAST_SHIFT])
        share: Evidence = {"code": "holds_share", "left": view.table.left[seat], "of": len(view.unseen())}
        return [_fact(view, index, shifts[index]) for _, index in telling[:MOST_FACTS]] + [share]

    return [about(seat) for seat in SEATS]


def _shift(chance: float, sums: list[float], reds: int) -> float:
    usual = PSEUDOCOUNT * sum(sums) / EVIDENCE_DEALS
    if_black = (sums[0] + usual) / (EVIDENCE_DEALS - reds + PSEUDOCOUNT)
    if_red = (sums[1] + usual) / (reds + PSEUDOCOUNT)
    return chance - chance * if_black / (chance * if_black + (1 - chance) * if_red)


def _fact(view: View, index: int, shift: float) -> Evidence:
    history, turn = view.table.history, view.table.history[index]
    if turn.phase != "playing":
        return {"code": "did_not_declare" if turn.phase == "declaring" else "did_not_challenge", "shift": shift}
    if turn.owner is None:
        return {"code": "led", "shift": shift, "cards": turn.cards}
    top = [earlier.cards for earlier in history[:index] if earlier.cards][-1]
    code: EvidenceCode = "beat" if turn.cards else "let_stand"
    return {"code": code, "shift": shift, "cards": turn.cards, "other": turn.owner, "top": top}
