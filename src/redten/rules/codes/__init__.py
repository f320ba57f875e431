"""The rules' closed sets of names. Only checkers and the build import them, so the page is not sent this package."""

from typing import Literal

Phase = Literal["playing", "declaring", "challenging", "showing"]  # in the order in which the kernel numbers them
MoveKind = Literal["pass", "play", "declaration", "challenge"]

# Why a move or a record is refused. The page has words for each.
Refusal = Literal[
    "game_over",
    "not_held",
    "repeated",
    "nothing_selected",
    "must_lead",
    "must_speak",
    "cannot_declare",
    "cannot_challenge",
    "must_show",
    # It is a play, but does not beat the table's
    "too_low",
    "needs_bomb",
    "needs_four",
    "only_bombs",
    "unbeatable",
    "wrong_kind",
    "wrong_length",
    # It is no play
    "bomb_with_extras",
    "bad_pair",
    "short_straight",
    "short_pair_run",
    "run_with_two",
    "gap",
    "no_play",
]

RecordFault = Literal[
    "too_long",
    "later_version",
    "not_a_record",
    "bad_deal",
    "bad_card",
    "bad_rule",
    "bad_declaration",
    "illegal_move",
    "bad_number",
    "many_numbers",
]
