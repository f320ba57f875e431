"""Compiles the Python that runs in the page to MicroPython's bytecode, which starts several times sooner than source.

There are three bundles: the rules, which are imported while the next arrives; the rest of a game at Easy or Normal; and
all that can wait. Each is a line of JSON, listing each module's path and size, and then the modules end to end.
"""

import json
import subprocess
import sys
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

import mpy_cross

SOURCE = Path(__file__).resolve().parent.parent / "src"
PORTABLE = (
    "rules",
    "rules/record",
    "kernel",
    "players",
    "players/hard",
    "coach",
    "teach",
    "saves",
    "session",
    "storage",
)
LATER = (
    *("kernel/*", "players/hard/*", "coach/*", "review*"),
    *("teach/*", "exercise.py", "guiding.py", "learning.py", "lessons.py", "puzzling.py"),
    *("history.py", "statistics.py", "exporting.py", "importing.py"),
)
NATIVE_ONLY = ("__main__.py", "api.py", "problem.py")


def compiled(file: Path) -> bytes:
    """Without assertions and line numbers, which would add a tenth."""
    with TemporaryDirectory() as folder:
        output = Path(folder, "module.mpy")
        subprocess.run([mpy_cross.mpy_cross, "-O3", "-o", output, file.relative_to(SOURCE)], cwd=SOURCE, check=True)
        return output.read_bytes()


def bundle(files: set[Path]) -> bytes:
    modules = {file.relative_to(SOURCE).with_suffix(".mpy").as_posix(): compiled(file) for file in sorted(files)}
    index = json.dumps({path: len(module) for path, module in modules.items()}).encode()
    return index + b"\n" + b"".join(modules.values())


if __name__ == "__main__":
    sys.path.insert(0, str(SOURCE))
    import_module("redten.rules.game")
    imported = {Path(str(module.__file__)) for name, module in sys.modules.items() if name.startswith("redten")}
    layers = [SOURCE / "redten" / layer for layer in ("", *PORTABLE)]
    files = {file for layer in layers for file in layer.glob("*.py") if file.name not in NATIVE_ONLY}
    (SOURCE / "redten/built/python.bin").write_bytes(bundle(files & imported))
    later = {file for file in files if any(map(file.match, LATER))}
    (SOURCE / "redten/built/python-rest.bin").write_bytes(bundle(files - imported - later))
    (SOURCE / "redten/built/later.bin").write_bytes(bundle(later))
