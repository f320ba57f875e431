"""`redten review`: the coach's review of a finished game."""

import os
from pathlib import Path

from redten.cli.lines import records
from redten.cli.problem import Problem
from redten.cli.words import cards_shown, fault_shown, move_shown, reason_shown
from redten.coach.review import Review
from redten.kernel.native import shipped_kernel
from redten.players.thought import finish
from redten.rules.finding import linked, record_in
from redten.rules.pasted import read_deal
from redten.rules.record import BadRecord
from redten.rules.spelling import plain


def report(review: Review) -> str:
    game, seat = review.game, review.seat
    worth, play, rest = review.parts()
    told = [
        f"Seat {seat} ({game.sides[seat]}) held {cards_shown(game.dealt[seat])} and scored {review.points():+}.",
        f"The deal was worth {worth:+.2f} points, and the play {play:+.2f} against Hard's.",
        f"In hindsight, the other hands and the other players made up {rest:+.2f}.",
    ]
    for verdict in review.mistakes():
        reason = verdict.reason()
        told += [
            f"\nMove {verdict.index + 1} lost {verdict.loss:.2f} ± {1.96 * verdict.noise:.2f} points.",
            f"  Played: {move_shown(verdict.played, game.table)}",
            f"  Better: {move_shown(verdict.best, game.table)}" + (f"; {reason_shown(reason)}" if reason else ""),
        ]
    return "\n".join(told if review.mistakes() else [*told, "\nNo clear mistakes."])


def _is_record(source: str) -> bool:
    """A file's name may hold `r1.` too, but no hands after it."""
    has_hands = "-" in (record_in(linked(plain(source))) or "")
    return has_hands and not os.path.exists(source)  # noqa: PTH110 (too long a name is no error)


def review(source: str | None, seat: int, level: str, seed: int) -> int:
    texts = [source] if source and _is_record(source) else records(Path(source) if source else None)
    count = 0
    for count, text in enumerate(texts, 1):
        try:
            game, _ = read_deal(text)
        except BadRecord as fault:
            raise Problem(f"record {count}: {fault_shown(fault)}") from None
        if not game.over:
            raise Problem(f"record {count}: the game is not finished, so it cannot be reviewed yet")
        reviewed = Review(game, seat, level, seed)
        finish(reviewed.work(shipped_kernel(), "full"))
        print(report(reviewed) + "\n")
    if not count:
        raise Problem("there is no record to review")
    return 0
