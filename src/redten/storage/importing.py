"""Import (docs/formats.md). Every game is checked before anything changes, and then all is merged in one transaction.

The worker holds the file and the checked games. Python sees a batch at a time, so that its memory stays small.
"""

from redten.saves.kept_game import KeptGame
from redten.saves.save import Found
from redten.saves.stored import APP, BadData, Fields
from redten.storage.errands import BATCH, Pages, ask
from redten.storage.keeper import Keeper
from redten.storage.ledger import Ledger
from redten.tasks import TYPE_CHECKING

if TYPE_CHECKING:
    from redten.protocol.history import ImportReport, SavePart
    from redten.saves.stored import Place
    from redten.storage.errands import Errands

LARGEST_FILE = 50 * 1024 * 1024
NAMED_PARTS: "list[SavePart]" = ["settings", "progress"]
CHECKING_SHARE = 0.9  # of the progress bar


class Import:
    """A damaged part refuses the file. With `salvage`, which the player may then ask for, the rest is imported."""

    def __init__(self, keeper: Keeper, salvage: bool) -> None:
        self._keeper = keeper
        self._salvage = salvage
        self._checked = 0
        self._aside: list[Place] = []  # what the file itself holds aside
        self._damaged: list[Place] = []
        self._dropped = 0

    def run(self, size: int) -> "Errands[ImportReport]":
        """Raises BadData or Failure, and then nothing has changed."""
        yield from self._check_header(size)
        found = yield from self._check_save()
        yield from self._check_aside()
        yield from self._check_games()
        partial = yield from ask("part", ["file", "partial"])
        ledger = yield from self._keeper.store(merge=lambda ledger: self._merge(ledger, found))
        ledger.note("set_aside", len(self._damaged))
        ledger.note("dropped", self._dropped)
        ledger.note("partial", int(partial is True))
        if "resumed" in ledger.report:
            self._keeper.session.show(None)
        return {
            "fates": ledger.report,
            "changed": ledger.changed_settings,
            "kept": ledger.kept_settings,
            "damaged": [part for part in NAMED_PARTS if [part] in found.unusable],
        }

    def _check_header(self, size: int) -> "Errands[None]":
        if size > LARGEST_FILE:
            raise BadData("too_big")
        if not (yield from ask("parse_file")):
            raise BadData("not_json")
        if (yield from ask("part", ["file", "app"])) != APP:
            raise BadData("not_ours")
        Fields({"format": (yield from ask("part", ["file", "format"]))}, "file").format()

    def _check_save(self) -> "Errands[Found]":
        stored = yield from ask("part", ["file", "save"])
        found = Found(stored, self._keeper.session.moment)
        if stored is None or [] in found.unusable:
            self._refuse(BadData(found.fault, "save"), ["file", "save"], stored)
        else:
            for place in found.unusable:
                self._put_aside(["file", "save"] + place, (yield from ask("part", ["file", "save"] + place)))
        return found

    def _check_aside(self) -> "Errands[None]":
        for index in range((yield from ask("length", ["file", "aside"])) or 0):
            place: Place = ["file", "aside", index]
            if (yield from ask("part", place)) is None:
                self._refuse(BadData("damaged", "aside"), place, None)
            else:
                self._aside.append(place)

    def _check_games(self) -> "Errands[None]":
        count = yield from ask("length", ["file", "games"])
        if count is None:
            self._refuse(BadData("damaged", "games"), ["file", "games"], None)
        for index in range(count or 0):
            place: Place = ["file", "games", index]
            stored = yield from ask("part", place)
            try:
                checked = check_game(stored)
            except BadData as fault:
                fault.game = index + 1
                self._refuse(fault, place, stored)
            else:
                self._checked += 1
                yield from ask("hold", checked)
            if index % (BATCH // 4) == 0:
                yield from ask("progress", CHECKING_SHARE * index / count)

    def _refuse(self, fault: BadData, place: "Place", data: object) -> None:
        if not self._salvage:
            raise fault
        self._put_aside(place, data)

    def _put_aside(self, place: "Place", data: object) -> None:
        if data is None or len(self._damaged) >= BATCH:
            self._dropped += 1
        else:
            self._damaged.append(place)

    def _merge(self, ledger: Ledger, found: Found) -> "Errands[None]":
        restoring = not (yield from Pages("ended").next())
        for start in range(0, self._checked, BATCH):
            yield from ledger.add((yield from ask("held", start, BATCH)))
            yield from ask("progress", CHECKING_SHARE + (1 - CHECKING_SHARE) * start / self._checked)
        yield from ledger.join(found.save, may_take_the_table=True)
        yield from ledger.set_aside(self._aside + self._damaged)
        if restoring:
            ledger.dates = set()  # with no other history to meet, the file's comes back as it was
        elif "added" in ledger.report:
            ledger.dates = yield from ledger.recount()
        yield from ledger.settle_dailies()


def check_game(stored: object) -> dict[str, object]:
    """A game for the history, replayed, and with its outcome worked out again."""
    kept = KeptGame.read(stored)
    if not kept.ended:
        raise BadData("damaged", "ended")
    return kept.write()
