"""What the modes share, and what each of them must offer the session."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from redten.players.levels import BUDGETS
from redten.protocol.commands import Command
from redten.protocol.names import Bundle, Stored
from redten.protocol.screen import ModeScreen, Prompt, PromptKind
from redten.saves.daily import Daily
from redten.saves.new_game import Moment
from redten.saves.save import Save
from redten.saves.saved_game import SCORED, SavedGame
from redten.saves.settings import Settings
from redten.session.grader import Grader
from redten.session.scheduler import Job
from redten.session.table.controller import TableController, TableOwner

if TYPE_CHECKING:
    from redten.kernel.search import Kernel

LONGEST_SEARCH = 900  # milliseconds; a device that needs more for the full budget gets the light one


class Device:
    """The kernel, once it has arrived, and how many network evaluations it makes in a millisecond."""

    def __init__(self, kernel: "Kernel", speed: float) -> None:
        self.kernel = kernel
        self.speed = speed
        self.budget = "full" if BUDGETS["full"] / speed <= LONGEST_SEARCH else "light"


class Mode(TableOwner):
    """Only the mode on top gets commands and does work. `saved` is its game, if that can be reviewed or replayed."""

    table: TableController
    saved: SavedGame | None = None

    def __init__(self, context: "Context") -> None:
        self.context = context

    def handle(self, command: Command) -> None:
        self.table.handle(command)

    def job(self) -> Job | None:
        """The work that it wants next."""
        return self.table.hint_job() or self.table.move_job() or self.context.grader.job(self.context.device)

    def screen(self) -> ModeScreen:
        raise NotImplementedError

    def stored(self) -> Stored:
        """What it takes to resume it after a reload (docs/formats.md)."""
        raise NotImplementedError


class Context:
    def __init__(self, moment: Moment) -> None:
        self.moment = moment
        self.save = Save.fresh(moment, Settings({}))
        self.device: Device | None = None
        self.grader = Grader(lambda identity, accuracy: self.save.grade(identity, accuracy))
        self.modes: list[Mode] = []  # from the game in progress up
        self.prompt: Prompt | None = None
        self.standing: Stored | None = None  # the matches and the rating, once the whole history has been counted
        self.arrived: list[Bundle] = []
        self.daily_played = 0  # the date whose daily deal the stored history was last seen to hold
        self._daily = Daily(moment.today)
        self._if_agreed: Callable[[], None] | None = None

    def show(self, *modes: Mode) -> None:
        """Puts these over the game in progress, in place of whatever lay there."""
        self.modes[1:], self.prompt = list(modes), None

    def ask(self, prompt: Prompt, if_agreed: Callable[[], None] | None = None) -> None:
        """It takes the place of any other prompt."""
        self.prompt, self._if_agreed = prompt, if_agreed

    def ask_to_forfeit(self, kind: PromptKind, if_agreed: Callable[[], None]) -> None:
        """About the game in progress."""
        saved = self.save.current
        prompt: Prompt = {"kind": kind}
        if saved.kind == SCORED:
            prompt["cost"] = self.standing["forfeits"].get(saved.level, 0) if self.standing else 0
        self.ask(prompt, if_agreed)

    def is_asking(self, *kinds: str) -> bool:
        return self.prompt is not None and self.prompt["kind"] in kinds

    def reply(self, kind: str, agreed: bool) -> None:
        if self.is_asking(kind):
            self.prompt = None
            if agreed and self._if_agreed:
                self._if_agreed()

    def daily(self) -> Daily:
        if self._daily.date != self.moment.today:
            self._daily = Daily(self.moment.today)
        return self._daily

    def daily_tried(self) -> bool:
        return self.daily_played == self.moment.today or bool(self.daily().attempts_in_memory(self.save))
