"""A duplicate match: each deal is played with two players' sides swapped, or with four players in each seat in turn."""

import atexit
import pickle
from collections.abc import Generator, Iterable, Sequence
from contextlib import ExitStack, closing
from functools import partial
from itertools import product
from operator import index
from os import PathLike
from pathlib import Path
from typing import NamedTuple

from tqdm import tqdm

from redten.lab.matches.contestants import Bench, Player, name_of
from redten.lab.matches.trials import Estimate, Trial, seed_for, trials_for
from redten.lab.matches.workers import in_workers
from redten.problem import BadPlayer
from redten.rules.cards import SEATS
from redten.rules.choice import RulesChoice, rule_sets
from redten.rules.dealing import LAST_SHUFFLE
from redten.rules.outcome import BLACK, RED

ROLES = (RED, BLACK, "alone", "against_one")
Fixture = tuple[Trial, int]  # a deal, and which of its seatings


class Score(NamedTuple):
    """One player's game. A draw is half a win."""

    role: str
    win: float
    points: int


class Played(NamedTuple):
    record: str
    scores: list[Score]  # by player


class Result(NamedTuple):
    """A player's share of the wins, and the points that its seats score in a game, each with its 95% margin."""

    share: float
    margin: float
    points: float
    points_margin: float

    def __str__(self) -> str:
        return f"wins {Estimate(*self[:2]):.1%}, points {Estimate(*self[2:]):+.3f}"


class Match(NamedTuple):
    """`share`, `margin` and `roles` are the first player's. `records` has every game, deal by deal."""

    share: float
    margin: float
    records: list[str]
    players: list[str]
    results: list[Result]
    roles: dict[str, Result]

    def __repr__(self) -> str:
        deals = len(self.records) // len(self.players)
        results = "; ".join(map(str, self.results[:1] if len(self.players) == 2 else self.results))
        return f"<Match of {' against '.join(self.players)}, {deals} deals: {results}>"


def seatings(players: int, sides: Sequence[str]) -> list[list[int]]:
    """For each game of a deal, the player in each seat."""
    if players == 2:
        return [[int(side != first) for side in sides] for first in (RED, BLACK)]
    return [[(seat + turned) % 4 for seat in SEATS] for turned in SEATS]


def one_game(bench: Bench, fixture: Fixture) -> Played:
    trial, place = fixture
    game = trial.deal()
    seating, scores = seatings(len(bench.players), game.sides)[place], []
    roles = dict(zip((RED, BLACK), ROLES[2:] if game.sides.count(RED) == 1 else ROLES))
    bench.play(game, seating, seed_for(trial.number))
    for player in range(len(bench.players)):
        points = sum(scored for scored, seated in zip(game.points() or [], seating) if seated == player)
        scores.append(Score(roles[game.sides[seating.index(player)]], ((points > 0) + (points >= 0)) / 2, points))
    return Played(game.record(), scores)


def _played_here(players: Sequence[Player], timeout: float, fixtures: list[Fixture]) -> Generator[Played, None, None]:
    bench, finished = Bench(players, timeout), False
    try:
        yield from (one_game(bench, fixture) for fixture in fixtures)
        finished = True
    finally:
        bench.close(finished)


_given: list[Bench] = []  # in a worker


def _seat_in_worker(pickled: bytes, timeout: float) -> None:
    _given.append(Bench(pickle.loads(pickled), timeout))
    atexit.register(_given[0].close, finished=True)  # after a failure, the worker is killed with its commands


def _game_in_worker(fixture: Fixture) -> Played:
    return one_game(_given[0], fixture)


def _games(
    players: Sequence[Player], fixtures: list[Fixture], timeout: float, jobs: int | None, one_by_one: bool
) -> Generator[Played, None, None]:
    if jobs is None or (jobs == 1 and any(map(callable, players))):
        return _played_here(players, timeout, fixtures)
    try:
        prepare = partial(_seat_in_worker, pickle.dumps(players), timeout)
    except (pickle.PicklingError, AttributeError, TypeError) as why:
        raise BadPlayer(f"with `jobs`, each player must pickle, as a module's function or class does: {why}") from None
    return in_workers(_game_in_worker, fixtures, jobs, 1 if one_by_one else 100, prepare)


def _kept(games: Iterable[Played], file: Path | None) -> list[Played]:
    """The file is as it was until the first game has finished, and then gets each at once."""
    kept: list[Played] = []
    with ExitStack() as opened:
        if file:
            opened.enter_context(file.open("ab"))  # a bad path is refused at once
        for game in games:
            if file:
                if not kept:
                    written = opened.enter_context(file.open("w", encoding="utf-8"))
                print(game.record, file=written, flush=True)
            kept.append(game)
    return kept


def _result(deals: list[list[Played]], player: int, role: str | None = None) -> Result | None:
    """A deal's games are alike, so the margins are over deals. None for a role that came up once or never."""
    scores = [[game.scores[player] for game in games if role in (None, game.scores[player].role)] for games in deals]
    if sum(map(bool, scores)) < 2:
        return None
    wins = Estimate.of([sum(score.win for score in own) / len(own) for own in scores if own])
    if wins.mean in (0, 1):  # there is no spread to go by, so the margin is the exact bound for a run of equal results
        wins = Estimate(wins.mean, 1 - 0.05 ** (1 / sum(map(bool, scores))))
    return Result(*wins, *Estimate.of([sum(score.points for score in own) / len(own) for own in scores if own]))


def match(
    *players: Player,
    deals: int = 1000,
    rules: RulesChoice = (),
    start: int = 1,
    jobs: int | None = None,
    timeout: float = 30,
    file: str | PathLike[str] | None = None,
) -> Match:
    """Plays the deals numbered from `start`, between two sides or four seats. Raises BadPlayer.

    A player is a level, a command, or a callable that takes a View and gives a move. The match runs in this process,
    or in `jobs` others. `timeout` is a command's seconds for a move, and `file` gets each record as its game ends.
    """
    if len(players) not in (2, 4):
        raise BadPlayer(f"a match has two players or four, not {len(players)}")
    if others := [player for player in players if not (isinstance(player, str) or callable(player))]:
        raise TypeError(f"a player is a level, a command or a callable, and not {others[0]!r:.200}")
    if classes := [player.__name__ for player in players if isinstance(player, type)]:
        raise TypeError(f"a player is an object, such as {classes[0]}(), and not its class")
    numbers, jobs = range(index(start), index(start) + index(deals)), None if jobs is None else index(jobs)
    if len(numbers) < 2 or numbers[0] < 1 or numbers[-1] > LAST_SHUFFLE:
        raise ValueError(f"a match has at least 2 deals, whose numbers are from 1 to {LAST_SHUFFLE:,}")
    if (jobs is not None and jobs < 1) or not 0 < timeout <= 86400:
        raise ValueError("`jobs` is at least 1, and `timeout` above 0 and up to 86400 seconds")
    fixtures, size = list(product(trials_for(numbers, rule_sets(rules)), range(len(players)))), len(players)
    with closing(_games(players, fixtures, timeout, jobs, bool(file))) as coming:
        shown = tqdm(coming, total=len(fixtures), unit="game", disable=None, smoothing=0)
        games = _kept(shown, Path(file) if file else None)
    played = [games[first : first + size] for first in range(0, len(games), size)]
    results = [found for player in range(size) if (found := _result(played, player))]
    roles = {role: found for role in ROLES if (found := _result(played, 0, role))}
    return Match(*results[0][:2], [game.record for game in games], list(map(name_of, players)), results, roles)
