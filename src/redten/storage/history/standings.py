"""The standing, kept in storage up to the latest game, so that the first hand has it and a new game is one step.

It is only a cache. A game that arrives out of order drops it (`Transaction`), and it is then counted afresh.
"""

from redten.ladder.standing import counted
from redten.protocol.names import Stored
from redten.protocol.worker import IO
from redten.saves.match import new_standing
from redten.saves.saved_game import summaries
from redten.storage.io import STANDING, Cursor, database, recalled_standing


def count_more(batches: int) -> IO[Stored]:
    """Within a transaction, counts up to this many batches of games into the stored standing."""
    standing = found = (yield from recalled_standing()) or new_standing()
    cursor = Cursor("ended", after=standing["last"])
    while batches and (stored := (yield from cursor.next())):
        if games := summaries(stored):
            standing, batches = dict(counted(standing, games), last=[games[-1].ended, games[-1].id]), batches - 1
    standing = dict(standing, whole=batches > 0)
    if standing != found:
        yield from database.remember(STANDING, standing)
    return standing
