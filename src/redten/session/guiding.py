"""The guided game. It follows its script for as long as the player does, and then reads the table."""

from redten.players.levels import choose
from redten.rules.game import Game
from redten.rules.notation import BadRecord
from redten.rules.record import read_cards, read_record
from redten.saves.kept_game import HUMAN, WON
from redten.saves.newgame import Moment
from redten.saves.save import Save
from redten.session.exercise import Exercise, alike
from redten.tasks import TYPE_CHECKING
from redten.teach.guided import DEAL, OPENING, SCRIPT

if TYPE_CHECKING:
    from redten.protocol.teaching import Step, Teaching

MOVES = [read_cards(move) for others, _, own in SCRIPT for move in others.split() + [own]]
_SPOKEN = [line for others, own_line, _ in SCRIPT for line in ["watch"] * len(others.split()) + [own_line]]
IMPROVISED = ("lead", "follow", "cannot_beat", "partners_play", "cheer", "won", "lost")
LINES = OPENING + ("watch",) + tuple([line for _, line, _ in SCRIPT]) + IMPROVISED


def resumed(record: str) -> Game:
    """The unfinished guided game in this record, or else a new one."""
    try:
        game = read_record(record if record.startswith(DEAL) else DEAL)
    except BadRecord:
        return read_record(DEAL)
    return read_record(DEAL) if game.over else game


class Guiding(Exercise):
    def __init__(self, save: Save, game: Game, moment: Moment) -> None:
        super().__init__(save, game, moment)
        self._opening = [] if game.table.history else list(OPENING)
        save.progress.mark("guide", "begun")
        save.progress.guided = self.kept.record()

    def _followed(self) -> int:
        """How many moves have kept to the script."""
        table = self.workings.table
        for place, (move, meant) in enumerate(zip(table.moves, MOVES)):
            if not alike(move, meant, table):
                return place
        return len(table.history)

    def _on_script(self) -> bool:
        return self._followed() == len(self.workings.table.history)

    def held(self) -> bool:
        return bool(self._opening)

    def right_move(self) -> tuple[str, ...]:
        table = self.workings.table
        view = self.kept.game.view(table.turn)
        if self._on_script():
            return [move for move in view.legal_moves() if alike(move, MOVES[len(table.history)], table)][0]
        return choose("normal" if view.side == self.view().side else "easy", view, 0)

    def _moved(self) -> None:
        self.save.progress.guided = "" if self.kept.game.over else self.kept.record()
        if self.kept.game.over:
            self.save.progress.mark("guide", "done")

    def _line(self) -> str:
        game, table = self.kept.game, self.workings.table
        if self._opening:
            return self._opening[0]
        if game.over:
            return "won" if self.kept.outcome() == WON else "lost"
        if self._on_script():
            return _SPOKEN[len(table.history)]
        if game.turn != HUMAN:
            return "watch" if self.view().hand else "cheer"
        if table.owner is None:
            return "lead"
        if self.cannot_beat():
            return "cannot_beat"
        return "partners_play" if table.shown_sides()[table.owner] == self.view().side else "follow"

    def teaching(self) -> "Teaching":
        steps: list[Step] = ["next"] if self._opening else [] if self._on_script() else ["retry"]
        return {
            "kind": "guide",
            "line": self._line(),
            "steps": steps + (["finish"] if self.kept.game.over else []),
            "suggested": self.right_move() if self.my_turn() and self._on_script() else (),
        }

    def take_step(self, step: "Step", moment: Moment) -> Exercise | None:
        if step == "retry":
            return Guiding(self.save, self.kept.game.rewound(self._followed()), moment)
        self._opening = self._opening[1:]
        return self
