"""`redten replay`: shows records, for people or as JSON."""

import json

from redten.cli.records import answer_each
from redten.cli.words import cards_shown, move_shown
from redten.rules.cards import SEATS
from redten.rules.game import Game
from redten.rules.outcome import DRAW
from redten.rules.record import write_cards, write_record
from redten.rules.table import Table, Turn


def as_line(game: Game) -> str:
    legal = [write_cards(cards) for cards in game.legal_moves()]
    status = {
        "turn": game.turn,
        "sides": game.shown_sides(),
        "legal": legal,
        "winner": game.winner,
        "points": game.points(),
    }
    return json.dumps(status)


def _deed(turn: Turn, table: Table) -> str:
    if not turn.move:
        return "passes"
    if turn.phase == "showing":
        return f"must show {cards_shown(turn.exposed)}"
    verb = "makes" if not turn.cards else "leads" if turn.to_beat is None else "plays"
    inherited = "" if table.lead_from is None else f", taking over from its partner, seat {table.lead_from}"
    return f"{verb} {move_shown(turn.move, table)}{inherited}"


def story(game: Game) -> str:
    told = [
        write_record(game),
        *(f"Seat {seat} ({game.sides[seat]}): {cards_shown(game.dealt[seat])}" for seat in SEATS),
    ]
    if game.rules.names:
        told.insert(1, f"House rules: {', '.join(game.rules.names)}")
    table = game.rewound(0).table
    for number, turn in enumerate(game.table.history, 1):
        told.append(f"{number:4}. Seat {turn.seat} {_deed(turn, table)}")
        table = table.after(turn.move)
    if outcome := game.outcome:
        ending = "The game is drawn" if outcome.winner == DRAW else f"The {outcome.winner} side wins"
        caught = "".join(f" Seat {seat} is caught." for seat in outcome.caught)
        told.append(f"{ending}.{caught} Points: {' '.join(f'{point:+}' for point in outcome.points)}")
    else:
        told.append(f"Seat {game.turn} to play: {', '.join(map(write_cards, game.legal_moves()))}")
    return "\n".join(told) + "\n"


def replay(source: str | None, as_json: bool) -> int:
    return answer_each(source, lambda game, _: as_line(game) if as_json else story(game), as_json, "replay")
