"""A tab's hold on the standing: recalled for the first hand, and then kept up with the history."""

from redten.protocol.names import Stored
from redten.protocol.worker import IO
from redten.saves.match import new_standing
from redten.saves.save import Save
from redten.saves.saved_game import summaries
from redten.storage.io import Failure, atomically, recalled_standing


class KeptStanding:
    def __init__(self) -> None:
        self._counted: Stored | None = None  # of the stored history, as far as it was last counted
        self.behind = True  # whether that history may have changed since

    def recall(self, save: Save) -> IO[Stored | None]:
        """The standing as it was left, if it was whole. This needs none of the code that counts games."""
        try:
            found = yield from atomically("readonly", recalled_standing)
        except Failure:
            found = None
        self._counted = found if save.upkeep.games else new_standing()
        return self._counted if self._counted and self._counted["whole"] else None

    def count(self, save: Save, batches: int) -> IO[Stored | None]:
        """Counts more of the history. Once that is done, it gives the standing, with the games that are not stored."""
        from redten.ladder.standing import counted
        from redten.storage.history.standings import count_more

        try:
            standing = self._counted = yield from atomically("readwrite", lambda: count_more(batches))
            self.behind = not standing["whole"]
            if self.behind:
                return None
        except Failure:
            standing = self._counted or new_standing()
        return counted(standing, summaries(save.for_history))
