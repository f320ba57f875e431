"""What Hard scores with the player's cards in the daily deal, at the same table."""

from redten.saves.kept_game import HUMAN, KeptGame
from redten.session.sitting import Device
from redten.session.thinking import Job
from redten.tasks import TYPE_CHECKING

if TYPE_CHECKING:
    from redten.tasks import Task


class Par:
    def __init__(self) -> None:
        self._found: dict[str, int] = {}

    def points(self, kept: KeptGame) -> int | None:
        return self._found.get(kept.id)

    def job(self, kept: KeptGame, device: Device) -> Job | None:
        wanted = kept.daily and kept.game.over and kept.id not in self._found
        return Job("par", kept.game, self._play(kept, device)) if wanted else None

    def _play(self, kept: KeptGame, device: Device) -> "Task[None]":
        from redten.players.levels import STRONGEST, think

        game, budget = kept.game.rewound(0), kept.budget or device.budget
        while (seat := game.turn) is not None:
            yield
            level = STRONGEST if seat == HUMAN else kept.level
            game.play((yield from think(level, game.view(seat), kept.seed, device.kernel, budget)))
        self._found[kept.id] = (game.points() or [])[HUMAN]
