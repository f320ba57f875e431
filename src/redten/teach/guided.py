"""The guided game's deal, and what its teacher explains: each topic once, when it first happens."""

from redten.protocol.learn import Topic
from redten.rules.cards import red_tens
from redten.rules.game import Game
from redten.rules.patterns import PAIR, PAIR_RUN, STRAIGHT
from redten.rules.table import Table, Turn

# The learner holds one red ten. If every seat plays as Normal does, the learner meets every kind of play, and wins.
DEAL = 185992
OPENING: tuple[Topic, ...] = ("goal", "sides", "ranks")
PLAYS: dict[str, Topic] = {PAIR: "pair", STRAIGHT: "straight", PAIR_RUN: "pair_run"}
UNMET: tuple[tuple[Topic, Topic], ...] = (
    ("pair", "no_pair"),
    ("straight", "no_straight"),
    ("pair_run", "no_pair_run"),
    ("bomb", "no_bomb"),
    ("lead_passes", "no_lead_passes"),
)


def topics(game: Game) -> list[Topic]:
    """All so far, in their order. Those of the latest move come last, and are about the table as it now is."""
    found, table = list(OPENING), game.opening
    for turn in game.table.history:
        table = table.after(turn.move)
        ends = game.over and len(table.history) == len(game.table.history)
        found += [topic for topic in _shown_by(turn, table, ends) if topic not in found]
    if game.over:
        found += ["won" if game.winner == game.sides[0] else "lost", "points"]
        found += [unmet for topic, unmet in UNMET if topic not in found] + ["alone"]
    return found


def _shown_by(turn: Turn, after: Table, ends: bool) -> list[Topic]:
    play = turn.pattern
    shown: list[Topic] = []
    if play is None:
        shown.append("pass")
    else:
        shown += ["lead"] if turn.to_beat is None else [] if play.is_bomb else ["beat"]
        shown += ["bomb"] if play.is_bomb else [PLAYS[play.kind]] if play.kind in PLAYS else []
        if red_tens(turn.cards):
            shown.append("partner" if turn.seat else "own_ten")
        if not (after.left[turn.seat] or ends):
            shown.append("out")
    if after.to_beat is None and turn.owner is not None:
        shown.append("trick" if after.turn == turn.owner else "lead_passes")
    return shown
