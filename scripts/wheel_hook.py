"""Builds the kernel and the site into the wheel, so that its users need only Python."""

import os
import shutil
import subprocess
import sys
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return  # a checkout is built by `make`
        npm = shutil.which("npm")
        if npm is None:
            raise SystemExit("Building Red Ten from source needs Node 20.19+ or 22.12+.")
        for arguments in (["ci", "--include=dev"], ["run", "build"]):
            subprocess.run([npm, *arguments], cwd=self.root, env=os.environ | {"PYTHON": sys.executable}, check=True)
