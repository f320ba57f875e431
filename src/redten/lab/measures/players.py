"""How the levels treat a partner."""

from collections import Counter
from collections.abc import Iterator

from redten.coach.review import decisions
from redten.lab.matches.trials import Estimate, Trial
from redten.players.levels import LEVELS
from redten.players.tactics import partner_holds_table, winning_move
from redten.rules.cards import SEATS, TEN, rank_counts
from redten.rules.moves import PASS
from redten.rules.outcome import RED
from redten.rules.view import View


def should_cover(view: View) -> bool:
    """Whether a partner's low single is about to reach a certain opponent's last card, past a loose queen or better."""
    table, partner, counts = view.table, view.partner_chances(), rank_counts(view.hand)
    top, after = table.to_beat, table.after(PASS).turn
    if top is None or table.owner is None or top.size > 1 or top.low > TEN or partner[table.owner] < 1:
        return False
    return partner[after] == 0 and table.left[after] == 1 and 1 in counts[TEN + 2 :] and len(view.hand) > 1


def manners(trial: Trial) -> Counter[tuple[str, str]]:
    seen: Counter[tuple[str, str]] = Counter()
    for level in LEVELS:
        for view, cards in decisions(trial.play([level] * 4)):
            moves = view.legal_moves()
            if winning_move(view, moves):
                seen.update({(level, "wins"): 1, (level, "missed"): not view.wins_at_once(cards)})
            if partner_holds_table(view) and all(len(move) < len(view.hand) for move in moves):
                seen.update({(level, "chances"): 1, (level, "beaten"): bool(cards)})
            if should_cover(view):
                seen.update({(level, "covers"): 1, (level, "uncovered"): not cards})
    return seen


def report_manners(games: list[Counter[tuple[str, str]]]) -> Iterator[str]:
    seen = sum(games, Counter[tuple[str, str]]())
    for level in LEVELS:
        chances, beaten = seen[level, "chances"], seen[level, "beaten"]
        share = Estimate.of([1] * beaten + [0] * (chances - beaten))
        yield f"{level}: beat a certain partner's high play on {share:.1%} of {chances} turns"
        yield f"{level}: missed {seen[level, 'missed']} of {seen[level, 'wins']} plays that win at once"
        yield f"{level}: did not cover on {seen[level, 'uncovered']} of {seen[level, 'covers']} turns"


def partner(trial: Trial) -> list[int]:
    """A Normal's points against two Hards, beside a Hard and beside a Normal. Nothing for one against three."""
    sides, seat = trial.deal().sides, trial.number % 4
    if sides.count(RED) == 1:
        return []
    points = []
    for beside in ("hard", "normal"):
        names = ["normal" if other == seat else beside if sides[other] == sides[seat] else "hard" for other in SEATS]
        points.append((trial.play(names).points() or [])[seat])
    return points


def report_partner(games: list[list[int]]) -> Iterator[str]:
    pairs = [points for points in games if points]
    yield f"{len(pairs)} deals of two against two; a Normal's points a game"
    yield f"beside a Hard: {Estimate.of([hard for hard, _ in pairs]):+.3f}"
    yield f"beside a Normal: {Estimate.of([normal for _, normal in pairs]):+.3f}"
    yield f"difference: {Estimate.of([hard - normal for hard, normal in pairs]):+.3f}"
