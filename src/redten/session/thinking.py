"""The session's long work, done one piece and one short step at a time."""

from redten.tasks import TYPE_CHECKING

if TYPE_CHECKING:
    from redten.tasks import Task


class Job:
    """Work of some kind about some position. Jobs are equal if they would give the same answer."""

    def __init__(self, kind: str, subject: object, thought: "Task[None]") -> None:
        self.kind = kind
        self.subject = subject
        self.thought = thought


class Thinking:
    """The kernel holds one search at a time, so a job that is no longer the one wanted is dropped."""

    def __init__(self) -> None:
        self._running: Job | None = None

    def step(self, wanted: Job) -> bool:
        """Does a step of this job, and says whether that finished it."""
        running = self._running
        if running is None or running.kind != wanted.kind or running.subject is not wanted.subject:
            running = self._running = wanted
        try:
            next(running.thought)
        except StopIteration:
            self._running = None
            return True
        return False
