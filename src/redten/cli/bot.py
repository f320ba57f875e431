"""`redten bot`: a computer player over standard input and output."""

import json

from redten.cli.lines import lines
from redten.coach.analysis import analyse
from redten.coach.english import hint_reason
from redten.coach.grading import judge
from redten.coach.sides import red_chances
from redten.kernel.native import shipped_kernel
from redten.players.levels import choose
from redten.rules.notation import LONGEST_RECORD
from redten.rules.question import BadQuestion, read_question
from redten.rules.record import write_cards
from redten.rules.view import View
from redten.tasks import run_to_end


def explanation(view: View, level: str, budget: str) -> dict[str, object]:
    kernel = shipped_kernel()
    red = [round(chance, 4) for chance in run_to_end(red_chances(view, level, kernel, budget))]
    found = run_to_end(analyse(view, level, kernel))
    values = {write_cards(move): round(run_to_end(judge(found, move, kernel)).value, 3) for move in view.legal_moves()}
    return {"red": red, "values": values, "hint": write_cards(found.best), "reason": hint_reason(found)}


def answer(line: str, level: str, budget: str, explain: bool) -> dict[str, object]:
    if len(line) > LONGEST_RECORD:
        return {"error": "a question is at most 10 KB"}
    try:
        view, seed = read_question(json.loads(line))
    except BadQuestion as fault:
        return {"error": str(fault)}
    except (ValueError, RecursionError) as fault:
        return {"error": f"the line is not JSON: {fault}"}
    move = choose(level, view, seed, shipped_kernel(), budget)
    return {"move": write_cards(move), **(explanation(view, level, budget) if explain else {})}


def bot(level: str, budget: str, explain: bool) -> int:
    for line in lines():
        print(json.dumps(answer(line, level, budget, explain)), flush=True)
    return 0
