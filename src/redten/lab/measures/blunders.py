"""Normal's costliest kinds of decision, by the coach's values."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from redten.coach.review import decisions
from redten.lab.matches.trials import Estimate, Trial
from redten.rules.moves import Move
from redten.rules.view import View

GROUPS_SHOWN, NEARLY_OUT = 20, 2


class Blunder(NamedTuple):
    loss: float
    group: str
    record: str


def _situation(view: View) -> str:
    table, partner = view.table, view.partner_chances()
    if table.phase != "playing":
        return table.phase
    who: dict[float, str] = {0: "an opponent", 1: "a partner"}
    words = ["leading" if table.owner is None else f"after {who.get(partner[table.owner], 'a stranger')}"]
    short = {partner[seat] for seat, left in enumerate(table.left) if seat != view.seat and 0 < left <= NEARLY_OUT}
    return ", ".join(words + sorted({f"{who.get(chance, 'a stranger')} nearly out" for chance in short}))


def _contrast(view: View, played: Move, best: Move) -> str:
    made, better = view.table.pattern_of(played), view.table.pattern_of(best)
    if made and better and made.kind == better.kind:
        return f"too {'low' if made.low < better.low else 'high'} a {made.kind}"
    names = [("bomb" if play.is_bomb else play.kind) if play else "no play" for play in (made, better)]
    return " in place of ".join(names)


def blunders(trial: Trial) -> list[Blunder]:
    """The mistakes that the review finds in a game among four Normals, each with the record up to it."""
    game, found = trial.play(["normal"] * 4), []
    for view, move in decisions(game):
        verdict = trial.judge(view, move)
        if verdict.is_mistake():
            group = f"{_situation(view)}: {_contrast(view, move, verdict.best)}"
            loss = verdict.loss / view.table.stake
            found.append(Blunder(loss, group, game.rewound(verdict.index + 1).record()))
    return found


def report_blunders(games: list[list[Blunder]]) -> Iterator[str]:
    groups = defaultdict(list)
    for blunder in (blunder for game in games for blunder in game):
        groups[blunder.group].append(blunder)
    costs = {group: sum(blunder.loss for blunder in found) / len(games) for group, found in groups.items()}
    lost = Estimate.of([sum(blunder.loss for blunder in game) for game in games])
    yield f"points lost in mistakes by the four seats, a game: {lost:.2f}; the costliest kinds, and the worst of each:"
    for group in sorted(costs, key=costs.__getitem__, reverse=True)[:GROUPS_SHOWN]:
        yield f"{costs[group]:.3f} in {len(groups[group])} moves, {group}\n  {max(groups[group]).record}"
