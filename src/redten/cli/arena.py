"""`redten arena`: `redten.match`, printed."""

import json
from pathlib import Path

from redten.lab.matches.duplicate import Match, Result, match
from redten.lab.matches.trials import Estimate, rules_named
from redten.rules.house import Rules


def _fields(result: Result) -> dict[str, float]:
    return dict(zip(("win_share", "win_margin", "points", "points_margin"), result))


def _report_two(played: Match, deals: int) -> tuple[dict[str, object], list[str]]:
    """The result as JSON, and as lines."""
    (a, b), own = played.players, played.results[0]
    lines = [f"win share: {Estimate(*own[:2]):.1%}", f"side's points a game: {Estimate(*own[2:]):+.3f}"]
    lines += [f"  {role}: {result}" for role, result in played.roles.items()]
    roles = {role: _fields(result) for role, result in played.roles.items()}
    return {"a": a, "b": b, "deals": deals, **_fields(own), "roles": roles}, lines


def _report_four(played: Match, deals: int) -> tuple[dict[str, object], list[str]]:
    found = list(zip(played.players, played.results))
    lines = [f"{name}: {result}" for name, result in found]
    return {"deals": deals, "players": [{"name": name, **_fields(result)} for name, result in found]}, lines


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
    chosen = "any" if len(rules) > 1 else rules[0]
    played = match(*players, deals=deals, rules=chosen, start=start, jobs=jobs, timeout=timeout, file=records)
    result, lines = (_report_two if len(players) == 2 else _report_four)(played, deals)
    times = "twice" if len(players) == 2 else "four times"
    heading = f"{' against '.join(players)}, {deals} deals played {times} under {rules_named(rules)}, with 95% margins"
    print(json.dumps(result) if as_json else "\n".join([heading, *lines]))
    return 0
