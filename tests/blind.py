"""A blind twin: the same code in a process that is told only what one seat knows.

Comparing two deals in one process is not enough. Both answers could come from the same global, cache or leftover in the
kernel, and so agree while both cheat. The twin has no true deal to find anywhere.
"""

import json
import subprocess
import sys

from redten.coach.advice import advice
from redten.coach.analysis import analyse
from redten.coach.evidence import evidence
from redten.coach.grading import judge
from redten.coach.sides import red_chances
from redten.coach.values import values
from redten.kernel.native import shipped_kernel
from redten.players.levels import choose
from redten.rules.house import Rules
from redten.rules.table import Table
from redten.rules.view import View
from redten.tasks import run_to_end

SEED, BUDGET = 3, "light"


def known(view):
    """All that the seat may know, as plain values."""
    table = view.table
    return [view.seat, view.hand, table.first, table.rules.letters, table.moves]


def rebuilt(seat, hand, first, letters, moves):
    table = Table(first, Rules.from_letters(letters))
    for move in moves:
        table = table.after(tuple(move))
    return View(seat, tuple(hand), table)


def blindly(answer, cases):
    """For each view and further arguments, the `repr` of what one of the functions below gives in the twin."""
    given = json.dumps([[known(view), *more] for view, *more in cases])
    return json.loads(subprocess.check_output([sys.executable, __file__, answer.__name__], input=given, text=True))


def move(view, level):
    return choose(level, view, SEED, shipped_kernel(), BUDGET)


def told(advised):
    return advised.move, advised.rival, advised.reason, advised.prospects()


def hinted(view, level):
    analysis = run_to_end(analyse(view, level, shipped_kernel()))
    return analysis.order, analysis.value, [told(advice(analysis, deduce)) for deduce in (False, True)]


def sides(view, level):
    return run_to_end(red_chances(view, level, shipped_kernel(), BUDGET))


def evidence_for_sides(view, level):
    return run_to_end(evidence(view, view.red_chances(), level, shipped_kernel()))


def worth(view, level, deals=32):
    return run_to_end(values(view, [None], level, 0, shipped_kernel(), deals))[0]


def findings(verdict):
    return verdict.top(3), verdict.doubt, verdict.grade(), told(verdict.advice())


def graded(view, level, played=None):
    played = view.legal_moves()[-1] if played is None else tuple(played)
    return findings(run_to_end(judge(run_to_end(analyse(view, level, shipped_kernel())), played, shipped_kernel())))


def observed(view):
    from redten.env import action_mask, observation

    return observation(view).tolist(), action_mask(view).tolist()


if __name__ == "__main__":
    print(json.dumps([repr(globals()[sys.argv[1]](rebuilt(*facts), *more)) for facts, *more in json.load(sys.stdin)]))
