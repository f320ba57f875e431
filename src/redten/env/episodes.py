"""What the environments do alike: dealing, and showing a view."""

from contextlib import suppress
from typing import Any

import numpy as np
from numpy.typing import NDArray

from redten.env.picture import picture
from redten.rules.cards import SEATS
from redten.rules.dealing import LAST_SHUFFLE, deal
from redten.rules.game import BadDeal, Game
from redten.rules.house import Rules
from redten.rules.record import write_cards

RENDER_MODES = ["ansi", "human", "rgb_array"]
# What a seat does with no play to beat.
OPENINGS = {
    "declaring": "declare or pass",
    "challenging": "challenge or pass",
    "showing": "show any red ten",
    "playing": "lead",
}


def given_game(given: object) -> Game:
    if not isinstance(given, Game):
        raise TypeError("a game to play on from is a Game, such as `redten.read_record` gives")
    return given


def dealt(seed: int | None, options: dict[str, Any] | None, sets: tuple[Rules, ...], rng: np.random.Generator) -> Game:
    """The option `game`; or else the deal whose number is the seed, if there is one; or else any."""
    if "games" in (options or {}):
        raise ValueError("the option is 'game' here, and 'games' only in BatchEnv")
    if (given := (options or {}).get("game")) is not None:
        return given_game(given)
    rules = sets[rng.integers(len(sets))]
    with suppress(BadDeal):
        return deal(seed or 0, rules)
    return deal(int(rng.integers(LAST_SHUFFLE)) + 1, rules)


def checked_mode(mode: str | None) -> str | None:
    if mode not in (None, *RENDER_MODES):
        raise ValueError(f"the render mode is one of {', '.join(RENDER_MODES)}, or None")
    return mode


def rendered(game: Game, viewer: int, mode: str | None) -> str | NDArray[np.uint8] | None:
    """The table as this seat sees it."""
    table, sides = game.table, game.shown_sides()
    sides[viewer] = game.sides[viewer]
    lines = [f"Rules: {', '.join(game.rules.names) or 'standard'}"]
    for seat in SEATS:
        moves = " ".join(write_cards(turn.move) for turn in table.history if turn.seat == seat)
        lines.append(f"seat_{seat} ({sides[seat] or '?'}) has {table.left[seat]} left, after {moves or 'no move'}")
    task = f"beat {table.to_beat}" if table.to_beat else OPENINGS[table.phase]
    lines.append(f"seat_{viewer} holds {' '.join(game.hands[viewer]) or 'nothing'}")
    lines.append(f"Points: {game.points()}" if game.over else f"seat_{game.turn} is to {task}")
    if mode == "rgb_array":
        return picture(game, viewer, sides, heading=lines[0], status=lines[-1])
    if mode == "human":
        print(*lines, "", sep="\n")
    return "\n".join(lines) if mode == "ansi" else None
