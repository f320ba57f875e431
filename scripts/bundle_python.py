"""Compiles the Python that runs in the page to MicroPython's bytecode, which starts several times sooner than source.

A bundle is a line of JSON, listing each module's path and size, and then the modules end to end.
"""

import ast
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
    "later": (
        "kernel",
        "players/hard",
        "coach",
        "ladder",
        "storage/history",
        "session/review",
        "session/company",
        "session/match",
    ),
    # Only when a player wants it.
    "learn": ("teach", "session/learn"),
}


TYPES_ONLY = ("typing", "collections.abc", "redten.protocol", "redten.rules.codes")


def without_types(source: str) -> str:
    """MicroPython ignores annotations and has no `typing`, so what a module imports or defines only for them goes."""
    lines = source.splitlines()
    for node in reversed(ast.parse(source).body):
        match node:
            case ast.ImportFrom(module=str(module)) if module.startswith(TYPES_ONLY):
                lines[node.lineno - 1 : node.end_lineno] = []
            case ast.If(test=ast.Name("TYPE_CHECKING")) | ast.Assign(value=ast.Call(func=ast.Name("TypeVar"))):
                lines[node.lineno - 1 : node.end_lineno] = []
            case ast.AnnAssign(target=ast.Name(name), annotation=ast.Name("TypeAlias")):
                lines[node.lineno - 1 : node.end_lineno] = [f"{name} = None"]  # so that it can still be imported
    return "\n".join(lines)


def compiled(file: Path) -> bytes:
    """Without assertions and line numbers, which would add a tenth."""
    with TemporaryDirectory() as folder:
        plain = Path(folder, "module.py")
        plain.write_text(without_types(file.read_text(encoding="utf-8")), encoding="utf-8")
        subprocess.run([mpy_cross.mpy_cross, "-O3", "-s", file.relative_to(SOURCE).as_posix(), plain], check=True)
        return plain.with_suffix(".mpy").read_bytes()


def bundle(files: set[Path]) -> bytes:
    modules = {file.relative_to(SOURCE).with_suffix(".mpy").as_posix(): compiled(file) for file in sorted(files)}
    index = json.dumps({path: len(module) for path, module in modules.items()}).encode()
    return index + b"\n" + b"".join(modules.values())


if __name__ == "__main__":
    for name, parts in BUNDLES.items():
        paths = [SOURCE / "redten" / part for part in parts]
        files = {file for path in paths for file in (path.glob("*.py") if path.is_dir() else [path])}
        (SOURCE / f"redten/built/{name}.bin").write_bytes(bundle(files))
