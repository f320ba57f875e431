"""Compiles the Python that runs in the page to MicroPython's bytecode, which starts several times sooner than source.

A bundle is a line of JSON, listing each module's path and size, and then the modules end to end.
"""

import json
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

import mpy_cross

SOURCE = Path(__file__).resolve().parent.parent / "src"

# A package stands for its own modules, and not for the packages within it.
BUNDLES = {
    # It is imported while the next arrives.
    "python": ("__init__.py", "tasks.py", "rules"),
    # The rest of a game at Easy or Normal.
    "python-rest": (
        "host.py",
        "rules/record",
        "players",
        "saves",
        "storage",
        "session",
        "session/table",
        "session/play",
    ),
    # All that can wait.
    "later": ("kernel", "players/hard", "coach", "teach", "storage/history", "session/review", "session/learn"),
}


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
    for name, parts in BUNDLES.items():
        paths = [SOURCE / "redten" / part for part in parts]
        files = {file for path in paths for file in (path.glob("*.py") if path.is_dir() else [path])}
        (SOURCE / f"redten/built/{name}.bin").write_bytes(bundle(files))
