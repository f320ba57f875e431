"""`make` with too old a Python. Nothing is installed."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest


@pytest.fixture
def clone(tmp_path):
    for name in ("Makefile", "pyproject.toml", "requirements.lock"):
        shutil.copy(Path(__file__).parent.parent / name, tmp_path)
    (tmp_path / "sitecustomize.py").write_text("import sys; sys.version_info = (3, 10, 9)")
    (tmp_path / "old").write_text(f'#!/bin/sh\nPYTHONPATH="{tmp_path}" exec "{sys.executable}" "$@"\n')
    (tmp_path / "old").chmod(0o755)
    return tmp_path


def make(clone, python):
    command = ["make", ".venv/made-to-play", f"PYTHON={python}", "INSTALL=true"]
    return subprocess.run(command, cwd=clone, capture_output=True, text=True)


def test_an_old_python_is_refused_before_anything_is_made(clone):
    done = make(clone, clone / "old")
    assert (done.returncode, "needs Python 3.11" in done.stderr, (clone / ".venv").exists()) == (2, True, False)


def test_only_what_an_old_python_made_is_replaced(clone):
    (clone / ".venv/bin").mkdir(parents=True)
    (clone / ".venv/bin/python").symlink_to(clone / "old")
    assert make(clone, sys.executable).returncode == 0
    assert (clone / ".venv/bin/python").resolve() == Path(sys.executable).resolve()
    (clone / ".venv/made-to-play").rename(clone / ".venv/kept")
    assert (make(clone, sys.executable).returncode, (clone / ".venv/kept").exists()) == (0, True)
