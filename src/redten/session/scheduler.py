"""The session's long work, done one job and one short step at a time."""

from collections.abc import Iterator


class Job:
    """Work of some kind about some subject. Jobs are equal if they would give the same answer.

    The screen changes when its task ends, unless the job is `quiet`, and whenever the task yields True.
    """

    def __init__(self, kind: str, subject: object, task: Iterator[bool | None], quiet: bool = False) -> None:
        self.kind, self.subject, self.task, self.quiet = kind, subject, task, quiet


class Scheduler:
    """The kernel holds one search at a time, so a job that is no longer the one wanted is dropped."""

    def __init__(self) -> None:
        self._running: Job | None = None

    def step(self, wanted: Job) -> bool:
        """Does a step of this job, and says whether that changed the screen."""
        running = self._running
        if running is None or running.kind != wanted.kind or running.subject is not wanted.subject:
            running = self._running = wanted
        try:
            return bool(next(running.task))
        except StopIteration:
            self._running = None
            return not running.quiet
