"""`redten puzzles`: the shipped endgame puzzles."""

import json

from redten.cli.words import cards_shown
from redten.problem import Problem
from redten.rules.record import read_cards, read_record
from redten.teach.puzzle_list import PUZZLES
from redten.teach.solver import Solver


def puzzles(as_json: bool, check: bool) -> int:
    for place, (_, record, solution, theme, difficulty) in enumerate(PUZZLES, 1):
        game = read_record(record)
        if check and [move for effort, move in Solver(game).efforts(game) if effort > 0] != [read_cards(solution)]:
            raise Problem(f"puzzle {place} is not won by {solution} alone")
        hands = " | ".join(f"{side}: {cards_shown(hand) or 'out'}" for side, hand in zip(game.sides, game.hands))
        top = f"; to beat {game.table.to_beat}" if game.table.to_beat else ""
        told = {"record": record, "solution": solution, "theme": theme, "difficulty": difficulty}
        print(json.dumps(told) if as_json else f"{place}. {hands}{top}")
    return 0
