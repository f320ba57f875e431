"""What import-linter cannot say (its contracts are in pyproject.toml): all that the page is sent can run there."""

import ast
import json
from pathlib import Path

import pytest
from bundle_python import without_types

SOURCE = Path(__file__).parent.parent / "src"


def bundled(name):
    index = json.loads((SOURCE / f"redten/built/{name}.bin").read_bytes().partition(b"\n")[0])
    return {path.removesuffix(".mpy").removesuffix("/__init__").replace("/", "."): path for path in index}


def imported(node, lazily):
    """Imports within functions count only if `lazily`."""
    if isinstance(node, ast.Import):
        yield from (alias.name for alias in node.names)
    elif isinstance(node, ast.ImportFrom):
        yield node.module
    elif lazily or not isinstance(node, ast.FunctionDef):
        for child in ast.iter_child_nodes(node):
            yield from imported(child, lazily)


@pytest.mark.parametrize("arrived", [1, 2, 3, 4])
def test_a_bundle_imports_only_what_has_arrived_and_no_clock_io_or_randomness(arrived):
    modules = {}
    for name in ("python", "python-rest", "later", "learn")[:arrived]:
        modules |= bundled(name)
    for module, path in modules.items():
        tree = ast.parse(without_types((SOURCE / path).with_suffix(".py").read_text(encoding="utf-8")))
        needed = set(imported(tree, lazily=arrived == 4 and module != "redten"))
        assert needed <= {"json", "math", *modules}, module
