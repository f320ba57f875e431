"""Compiles the Python that runs in the page to MicroPython's bytecode, which starts several times sooner than source.

The bundle is a line of JSON, listing each module's path and size, and then the modules end to end.
"""

import json
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

import mpy_cross

SOURCE = Path(__file__).parent.parent / "src"
PORTABLE = ("rules", "kernel", "players", "coach", "session")
NATIVE_ONLY = ("__main__.py", "codes.py", "native.py", "question.py", "weights.py")


def compiled(path: str) -> bytes:
    with TemporaryDirectory() as folder:
        output = Path(folder, "module.mpy")
        subprocess.run([mpy_cross.mpy_cross, "-o", output, path], cwd=SOURCE, check=True)
        return output.read_bytes()


if __name__ == "__main__":
    files = [file for layer in ("", *PORTABLE) for file in (SOURCE / "redten" / layer).glob("*.py")]
    paths = sorted(file.relative_to(SOURCE).as_posix() for file in files if file.name not in NATIVE_ONLY)
    modules = {path.removesuffix(".py") + ".mpy": compiled(path) for path in paths}
    index = json.dumps({path: len(module) for path, module in modules.items()}).encode()
    (SOURCE / "redten/built/python.bin").write_bytes(index + b"\n" + b"".join(modules.values()))
