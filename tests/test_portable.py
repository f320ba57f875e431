import subprocess
from pathlib import Path

from portable.games import game

ROOT = Path(__file__).parent.parent
GAMES = 200


def test_micropython_plays_the_same_games_as_cpython(kernel):
    records = subprocess.check_output(["node", ROOT / "tests/portable/run.js", str(GAMES)], text=True)
    assert records.splitlines() == [game(kernel, number) for number in range(1, GAMES + 1)]
