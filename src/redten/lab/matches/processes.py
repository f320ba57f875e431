"""Ending a process together with all that it started."""

import os
import signal
import sys
from contextlib import suppress

import psutil


def end_group(leader: int) -> None:
    """This reaches even those whose parent has gone."""
    if sys.platform != "win32":
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(leader, signal.SIGKILL)


def end_family(pid: int) -> None:
    """This reaches even descendants that have left its group, as a command under `timeout` does."""
    with suppress(psutil.Error):
        parent = psutil.Process(pid)
        if pid != os.getpid():
            parent.suspend()  # or it may start more
        for child in parent.children(recursive=True):
            with suppress(psutil.Error):
                child.kill()
        end_group(pid)
        parent.kill()
