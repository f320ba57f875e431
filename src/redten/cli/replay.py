"""`redten replay`: shows records, for people or as JSON."""

import json
import sys
from pathlib import Path

from redten.cli.lines import records
from redten.cli.words import cards_shown, fault_shown, move_shown
from redten.problem import Problem
from redten.rules.cards import SEATS
from redten.rules.game import Game
from redten.rules.outcome import DRAW
from redten.rules.pasted import read_deal
from redten.rules.record import BadRecord, write_cards, write_record


def status(game: Game) -> dict[str, object]:
    legal = [write_cards(cards) for cards in game.legal_moves()]
    return {
        "turn": game.turn,
        "sides": game.shown_sides(),
        "legal": legal,
        "winner": game.winner,
        "points": game.points(),
    }


def story(game: Game) -> str:
    told = [
        write_record(game),
        *(f"Seat {seat} ({game.sides[seat]}): {cards_shown(game.dealt[seat])}" for seat in SEATS),
    ]
    if game.rules.names:
        told.insert(1, f"House rules: {', '.join(game.rules.names)}")
    for number, turn in enumerate(game.table.history, 1):
        verb = "makes" if turn.spoken else "leads" if turn.to_beat is None else "plays"
        did = f"{verb} {move_shown(turn.move, game.table)}" if turn.move else "passes"
        told.append(f"{number:4}. Seat {turn.seat} {did}")
    if outcome := game.outcome:
        ending = "The game is drawn" if outcome.winner == DRAW else f"The {outcome.winner} side wins"
        caught = "".join(f" Seat {seat} is caught." for seat in outcome.caught)
        told.append(f"{ending}.{caught} Points: {' '.join(f'{point:+}' for point in outcome.points)}")
    else:
        told.append(f"Seat {game.turn} to play: {', '.join(map(write_cards, game.legal_moves()))}")
    return "\n".join(told) + "\n"


def replay(file: Path | None, as_json: bool) -> int:
    count = bad = 0
    for count, line in enumerate(records(file), 1):
        try:
            game, _ = read_deal(line)
            print(json.dumps(status(game)) if as_json else story(game), flush=True)
        except BadRecord as fault:
            bad += 1
            if as_json:
                print(json.dumps({"error": str(fault), "error_at": fault.at}), flush=True)
            else:
                print(f"redten: record {count}: {fault_shown(fault)}", file=sys.stderr)
    if not count and not as_json:
        raise Problem("there is no record to replay")
    return int(bad > 0)
