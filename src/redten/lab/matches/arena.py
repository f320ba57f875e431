"""`redten arena`: each deal is played with two players' sides swapped, or with four players in each seat in turn."""

import json
from collections.abc import Sequence
from contextlib import ExitStack
from functools import partial
from itertools import product
from pathlib import Path
from typing import NamedTuple

from tqdm import tqdm

from redten.lab.matches.contestants import play
from redten.lab.matches.trials import Estimate, Trial, rules_named, seed_for, trials_for
from redten.lab.matches.workers import in_workers
from redten.problem import Problem
from redten.rules.cards import SEATS
from redten.rules.house import Rules
from redten.rules.outcome import BLACK, RED

ROLES = (RED, BLACK, "alone", "against_one")


class Score(NamedTuple):
    """One player's game. A draw is half a win."""

    role: str
    win: float
    points: int


class Played(NamedTuple):
    record: str
    scores: list[Score]  # by player


def seatings(players: Sequence[str], sides: Sequence[str]) -> list[list[int]]:
    """For each game of a deal, the player in each seat."""
    if len(players) == 2:
        return [[int(side != first) for side in sides] for first in (RED, BLACK)]
    return [[(seat + turned) % 4 for seat in SEATS] for turned in SEATS]


def one_game(players: Sequence[str], timeout: float, fixture: tuple[Trial, int]) -> Played:
    """A deal, in one of its seatings."""
    trial, place = fixture
    game = trial.deal()
    seating, scores = seatings(players, game.sides)[place], []
    roles = dict(zip((RED, BLACK), ROLES[2:] if game.sides.count(RED) == 1 else ROLES))
    play(game, [players[player] for player in seating], seed_for(trial.number), timeout)
    for player in range(len(players)):
        points = sum(scored for scored, seated in zip(game.points() or [], seating) if seated == player)
        scores.append(Score(roles[game.sides[seating.index(player)]], ((points > 0) + (points >= 0)) / 2, points))
    return Played(game.record(), scores)


def duplicate(
    players: Sequence[str], trials: list[Trial], timeout: float, jobs: int, records: Path | None
) -> list[list[Played]]:
    """Each deal's games. The file of records is as it was until the first has finished, and gets each at once."""
    fixtures, games = list(product(trials, range(len(players)))), list[Played]()
    with ExitStack() as opened:
        if records:
            opened.enter_context(records.open("ab"))  # a bad path is refused at once
        answers = in_workers(partial(one_game, players, timeout), fixtures, jobs, 1 if records else 100)
        opened.callback(answers.close)
        for game in tqdm(answers, total=len(fixtures), unit="game", disable=None, smoothing=0):
            if records:
                if not games:
                    file = opened.enter_context(records.open("w", encoding="utf-8"))
                print(game.record, file=file, flush=True)
            games.append(game)
    return [games[start : start + len(players)] for start in range(0, len(games), len(players))]


def figures(deals: list[list[Played]], player: int, role: str | None = None) -> dict[str, float]:
    """A deal's games are alike, so the margins are over deals. Empty for a role that came up once or never."""
    scores = [[game.scores[player] for game in games if role in (None, game.scores[player].role)] for games in deals]
    if sum(map(bool, scores)) < 2:
        return {}
    wins = Estimate.of([sum(score.win for score in own) / len(own) for own in scores if own])
    points = Estimate.of([sum(score.points for score in own) / len(own) for own in scores if own])
    return {"win_share": wins.mean, "win_margin": wins.margin, "points": points.mean, "points_margin": points.margin}


def _in_words(found: dict[str, float], form: str = "wins {}, points {}") -> str:
    wins, points = Estimate(found["win_share"], found["win_margin"]), Estimate(found["points"], found["points_margin"])
    return form.format(f"{wins:.1%}", f"{points:+.3f}")


def _report_two(players: list[str], deals: list[list[Played]]) -> tuple[dict[str, object], list[str]]:
    """The result as JSON, and as lines."""
    found, by_role = figures(deals, 0), {role: own for role in ROLES if (own := figures(deals, 0, role))}
    lines = [_in_words(found, "win share: {}\nside's points a game: {}")]
    lines += [f"  {role}: {_in_words(own)}" for role, own in by_role.items()]
    return {"a": players[0], "b": players[1], "deals": len(deals), **found, "roles": by_role}, lines


def _report_four(players: list[str], deals: list[list[Played]]) -> tuple[dict[str, object], list[str]]:
    found = [(name, figures(deals, player)) for player, name in enumerate(players)]
    lines = [f"{name}: {_in_words(own)}" for name, own in found]
    return {"deals": len(deals), "players": [{"name": name, **own} for name, own in found]}, lines


def arena(
    players: list[str],
    deals: int,
    start: int,
    rules: tuple[Rules, ...],
    timeout: float,
    jobs: int,
    records: Path | None,
    as_json: bool,
) -> int:
    if len(players) not in (2, 4):
        raise Problem(f"a match has two players or four, not {len(players)}")
    played = duplicate(players, trials_for(range(start, start + deals), rules), timeout, jobs, records)
    result, lines = (_report_two if len(players) == 2 else _report_four)(players, played)
    times = "twice" if len(players) == 2 else "four times"
    heading = f"{' against '.join(players)}, {deals} deals played {times} under {rules_named(rules)}, with 95% margins"
    print(json.dumps(result) if as_json else "\n".join([heading, *lines]))
    return 0
