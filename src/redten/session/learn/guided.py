"""The guided game. It follows its script for as long as the player does, and then reads the table."""

from redten.players.levels import choose
from redten.protocol.learn import Step, Teaching
from redten.protocol.names import Stored
from redten.rules.moves import Move
from redten.rules.notation import parse_move
from redten.rules.table import Turn
from redten.saves.saved_game import HUMAN, WON, own_outcome
from redten.session.context import Context
from redten.session.learn.exercise import Exercise, alike
from redten.teach.guided import DEAL, OPENING, SCRIPT

MOVES = [parse_move(move) for others, _, own in SCRIPT for move in others.split() + [own]]
_SAID = [line for others, own_line, _ in SCRIPT for line in ["watch"] * len(others.split()) + [own_line]]
IMPROVISED = ("lead", "follow", "cannot_beat", "partners_play", "cheer", "won", "lost")
LINES = OPENING + ("watch",) + tuple([line for _, line, _ in SCRIPT]) + IMPROVISED


class GuidedMode(Exercise):
    kind = "guided"

    def __init__(self, context: Context, record: str, lines_read: int = 0) -> None:
        super().__init__(context, DEAL, record)
        self._lines_read = len(OPENING) if self.table.game.table.history else lines_read
        context.save.progress.mark("guide", "begun")
        self._note_progress()

    def stored(self) -> Stored:
        return {"mode": self.kind, "record": self.table.game.record(), "place": self._lines_read}

    def _followed(self) -> int:
        """How many moves have kept to the script."""
        table = self.table.game.table
        for place, (move, meant) in enumerate(zip(table.moves, MOVES)):
            if not alike(move, meant, table):
                return place
        return len(table.history)

    def _on_script(self) -> bool:
        return self._followed() == len(self.table.game.table.history)

    def holds_table(self) -> bool:
        return self._lines_read < len(OPENING)

    def right_move(self) -> Move:
        table = self.table.game.table
        view = self.table.game.view(table.turn)
        if self._on_script():
            return [move for move in view.legal_moves() if alike(move, MOVES[len(table.history)], table)][0]
        return choose("normal" if view.side == self.table.view().side else "easy", view, 0)

    def after_move(self, turn: Turn, chosen: bool) -> None:
        self._note_progress()

    def _note_progress(self) -> None:
        game, progress = self.table.game, self.context.save.progress
        progress.guided = "" if game.over else game.record()
        if game.over:
            progress.mark("guide", "done")

    def _line(self) -> str:
        game, view, table = self.table.game, self.table.view(), self.table.game.table
        if self.holds_table():
            return OPENING[self._lines_read]
        if game.over:
            return "won" if own_outcome(game.points()) == WON else "lost"
        if self._on_script():
            return _SAID[len(table.history)]
        if game.turn != HUMAN:
            return "watch" if view.hand else "cheer"
        if table.owner is None:
            return "lead"
        if self.table.cannot_beat():
            return "cannot_beat"
        return "partners_play" if table.shown_sides()[table.owner] == view.side else "follow"

    def teaching(self) -> Teaching:
        steps: list[Step] = ["next"] if self.holds_table() else [] if self._on_script() else ["retry"]
        return {
            "line": self._line(),
            "steps": steps + (["finish"] if self.table.game.over else []),
            "suggested": self.right_move() if self.table.my_turn() and self._on_script() else (),
        }

    def take_step(self, step: Step) -> None:
        if step == "retry":
            self.context.show(GuidedMode(self.context, self.table.game.rewound(self._followed()).record()))
        else:
            self._lines_read += 1
