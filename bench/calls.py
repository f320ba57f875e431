"""The time of each public call and command, on a small input and on a large one."""

import json
import pickle
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial

import redten
from redten.env import BatchEnv, action_mask, observation
from redten.rules.question import write_question

DEALS = range(5_000_001, 5_000_031)


def finished(number: int) -> redten.Game:
    game = redten.deal(number, redten.Rules.from_letters("HBSDCFJ" * (number % 2)))
    while game.turn is not None:
        game.play(redten.choose("normal", game.view(game.turn)))
    return game


def with_a_choice(game: redten.Game, share: float) -> redten.Game:
    """The last such position within this share of the game, or else its first."""
    positions = [game.rewound(moves) for moves in range(len(game.table.history))]
    choices = [each for each in positions if len(each.legal_moves()) > 1]
    return choices[int(share * (len(choices) - 1))]


def mean_time(calls: list[Callable[[], object]]) -> str:
    times = []
    for call in calls:
        began = time.perf_counter()
        call()
        times.append(time.perf_counter() - began)
    return f"{statistics.fmean(times) * 1000:9.3f} ms"


def command(*arguments: str, given: str = "") -> None:
    subprocess.run([sys.executable, *arguments], input=given, text=True, capture_output=True, check=True)


ON_A_GAME: dict[str, Callable[[redten.Game], object]] = {
    "copy, legal_moves and play": lambda game: game.copy().play(game.legal_moves()[-1]),
    "rewound": lambda game: game.rewound(999),
    "hash": hash,
    "pickle, and back": lambda game: pickle.loads(pickle.dumps(game)),
    "write_record and read_record": lambda game: redten.read_record(redten.write_record(game)),
    "value": redten.value,
}
ON_A_VIEW: dict[str, Callable[[redten.View], object]] = {
    "observation": observation,
    "action_mask": action_mask,
    "read_question": lambda view: redten.read_question(write_question(view, 0)),
    "redeal": partial(redten.redeal, seed=1),
    "100 uniform deals": partial(redten.sample_deals, count=100),
    "100 deals by belief": partial(redten.sample_deals, count=100, by="belief"),
    "policy": redten.policy,
    **{f"choose, {level}": partial(redten.choose, level) for level in ("easy", "normal", "hard")},
    "choose, hard:none": partial(redten.choose, "hard", budget="none"),
    "red_chances": redten.red_chances,
    "analyse": redten.analyse,
}

if __name__ == "__main__":
    wholes = list(map(finished, DEALS))
    redten.value(redten.deal(1))  # the kernel is loaded at its first use
    stages = [[with_a_choice(game, share) for game in wholes] for share in (0, 0.75)]
    print(f"{'':32}{'early':>12}{'late':>12}")
    for name, on_game in ON_A_GAME.items():
        print(f"{name:32}", *(mean_time([partial(on_game, game) for game in games]) for games in stages), sep="")
    for name, on_view in ON_A_VIEW.items():
        views = [[game.view(game.table.turn) for game in games] for games in stages]
        print(f"{name:32}", *(mean_time([partial(on_view, view) for view in each]) for each in views), sep="")

    record, question = wholes[0].record() + "\n", json.dumps(write_question(views[1][0], 0)) + "\n"
    sized: dict[str, Callable[[int], object]] = {
        "BatchEnv.reset, 100 times as many": lambda size: BatchEnv(100 * size).reset(),
        "match of easy and random": lambda size: redten.match("easy", "random", deals=1 + size),
        "import redten, and deal": lambda size: command("-c", f"import redten; [*map(redten.deal, [1] * {size})]"),
        "redten replay": lambda size: command("-m", "redten", "replay", "--json", given=record * size),
        "redten review, a hundredth as many": lambda size: command(
            "-m", "redten", "review", given=record * -(-size // 100)
        ),
        "redten bot, Normal": lambda size: command("-m", "redten", "bot", "--level", "normal", given=question * size),
        "redten arena, Easy": lambda size: command("-m", "redten", "arena", "easy", "easy", "--deals", str(1 + size)),
    }
    print(f"{'':36}{'1':>12}{'1,000':>12}")
    for name, run in sized.items():
        print(f"{name:36}", *(mean_time([partial(run, size)]) for size in (1, 1000)), sep="")
