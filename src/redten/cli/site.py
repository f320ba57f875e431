"""The built site, and `redten build`, which copies it out."""

import hashlib
import json
from pathlib import Path
from tempfile import TemporaryDirectory

from redten.problem import Problem

SITE = Path(__file__).parent.parent / "built/site"
RECEIPT = ".redten-files.json"  # what the last build wrote here, by name and hash


def site_files() -> dict[str, bytes]:
    if not (SITE / "index.html").exists():
        raise Problem("the site is not built; run `make` in the checkout")
    return {path.relative_to(SITE).as_posix(): path.read_bytes() for path in sorted(SITE.rglob("*")) if path.is_file()}


def _hash(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def _written_before(folder: Path) -> set[str]:
    """The files that an earlier build wrote inside this folder, and that are still as it wrote them."""
    try:
        receipt = dict(json.loads((folder / RECEIPT).read_bytes()))
    except FileNotFoundError:
        return set()
    except (ValueError, TypeError):
        raise Problem(f"{folder / RECEIPT} is damaged; delete it, or build into an empty folder") from None
    inside = [name for name in receipt if (folder / name).resolve().is_relative_to(folder.resolve())]
    return {
        name for name in inside if (folder / name).is_file() and _hash((folder / name).read_bytes()) == receipt[name]
    }


def _write_whole(file: Path, content: bytes) -> None:
    """A write that fails leaves the file as it was, so the next build still knows it."""
    with TemporaryDirectory(dir=file.parent) as folder:
        Path(folder, file.name).write_bytes(content)
        Path(folder, file.name).replace(file)


def build(folder: Path) -> int:
    files, ours = site_files(), _written_before(folder)
    for name, content in files.items():
        if name not in ours and (folder / name).exists() and (folder / name).read_bytes() != content:
            raise Problem(f"{folder / name} was not written by `redten build`; move it, or choose another folder")
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        _write_whole(folder / name, content)
    for name in ours - files.keys():
        (folder / name).unlink()
    receipt = {name: _hash(content) for name, content in files.items()}
    _write_whole(folder / RECEIPT, json.dumps(receipt, indent=1).encode())
    print(f"Wrote {len(files)} files to {folder}. Any web host can serve them, from any folder.")
    return 0
