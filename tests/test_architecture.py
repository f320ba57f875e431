import ast
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
SOURCE = ROOT / "src/redten"
PORTABLE = ["tasks", "rules", "kernel", "players", "coach", "teach", "saves", "session", "storage", "host"]
LAYERS = [*PORTABLE, "protocol", "problem", "api", "env", "lab", "cli"]
NATIVE = ["native", "question", "codes"]  # for CPython alone


def imported(node):
    """At any depth, but for those that never run. `from a import b` gives a.b, since b may be a module."""
    if isinstance(node, ast.Import):
        yield from (alias.name for alias in node.names)
    elif isinstance(node, ast.ImportFrom):
        assert not node.level, "imports are absolute"
        yield from (f"{node.module}.{alias.name}" for alias in node.names)
    elif not (isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING"):
        for child in ast.iter_child_nodes(node):
            yield from imported(child)


def imports(file, module=""):
    found = imported(ast.parse(file.read_text(encoding="utf-8")))
    return [name for name in found if not module or f"{name}.".startswith(f"{module}.")]


def files(layer):
    found = [*SOURCE.glob(f"{layer}.py"), *(SOURCE / layer).rglob("*.py")]
    assert found
    return found


def test_every_module_has_a_layer():
    assert {path.stem for path in SOURCE.iterdir() if path.stem[0] != "_"} == {*LAYERS, "built", "py"}


@pytest.mark.parametrize("layer", LAYERS)
def test_imports_point_down(layer):
    for file in files(layer):
        assert {name.split(".")[1] for name in imports(file, "redten")} <= {*LAYERS[: LAYERS.index(layer) + 1]}, file
        assert not imports(file, "importlib.import_module")


@pytest.mark.parametrize("layer", PORTABLE)
def test_what_runs_in_the_page_reaches_no_clock_io_or_randomness(layer):
    for file in files(layer):
        for name in imports(file) if not {file.stem, file.parent.name} & {*NATIVE} else ():
            assert name.split(".")[0] in ("json", "math", "redten"), file
            assert not set(NATIVE) & set(name.split(".")), file


def importers(module):
    return {f"{file.parent.name}/{file.stem}" for file in SOURCE.rglob("*.py") if imports(file, module)}


def test_players_never_meet_the_real_game():
    holders = importers("redten.rules.game") | importers("redten.rules.dealing")
    assert not [name for name in holders if name.startswith("players/")]


def test_only_puzzles_reach_the_solver():
    assert importers("redten.teach.solver") == {"session/puzzling", "lab/mining", "cli/puzzles"}
    assert importers("redten.session.puzzling") == {"session/learning", "protocol/teaching"}
