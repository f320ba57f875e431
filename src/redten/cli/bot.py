"""`redten bot`: a computer player over standard input and output."""

import json

from redten.cli.lines import lines
from redten.coach.sides import red_chances
from redten.coach.values import values
from redten.kernel.native import shipped_kernel
from redten.players.levels import choose
from redten.rules.notation import LONGEST_RECORD
from redten.rules.question import BadQuestion, read_question
from redten.rules.record import write_cards
from redten.rules.view import View
from redten.tasks import run_to_end

VALUE_DEALS = 256


def explanation(view: View, level: str, seed: int, budget: str) -> dict[str, object]:
    moves = view.legal_moves()
    red = run_to_end(red_chances(view, level, shipped_kernel(), budget))
    points = run_to_end(values(view, [*moves], level, seed, shipped_kernel(), VALUE_DEALS))
    by_move = {write_cards(move): round(scored, 3) for move, scored in zip(moves, points, strict=True)}
    return {"red": [round(chance, 4) for chance in red], "values": by_move}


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
    return {"move": write_cards(move), **(explanation(view, level, seed, budget) if explain else {})}


def bot(level: str, budget: str, explain: bool) -> int:
    for line in lines():
        print(json.dumps(answer(line, level, budget, explain)), flush=True)
    return 0
