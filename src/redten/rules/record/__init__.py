"""Records, moves and deal numbers as people type or paste them: loosely spelled, or inside a link or a message.

It is a package of its own so that the page can fetch it after the first hand. `rules/notation.py` has the exact form.
"""

from redten.rules.dealing import deal, long_number
from redten.rules.game import BadDeal, Game
from redten.rules.house import STANDARD, Rules
from redten.rules.notation import LONGEST_RECORD, BadRecord, parse_move, parse_record, parse_rules
from redten.rules.record.finding import linked, numbers_in, record_in
from redten.rules.record.spelling import LETTERS, leading, plain, squeezed

LONGEST_NUMBER = 40  # digits
PAGES = ("guide", "today")


def write_cards(cards: tuple[str, ...]) -> str:
    return "".join(cards) or "P"


def write_record(game: Game) -> str:
    return game.record()


def read_cards(text: str, at: int = 0) -> tuple[str, ...]:
    """A hand or any move, as people write it. `at` is the move to blame if it is none."""
    return parse_move(squeezed(plain(text)), at)


def readable(text: str) -> str:
    """Pasted text, plainly spelled and without its links' addresses. Raises BadRecord."""
    if len(text) > LONGEST_RECORD:
        raise BadRecord("too_long", "a record is at most 10 KB")
    if "\0" in text:
        raise BadRecord("not_a_record", "this is not UTF-8 text; save the file as UTF-8")
    return linked(plain(text))


def read_record(text: str) -> Game:
    """The game in a record, or in a link or a message that holds one. Raises BadRecord."""
    return parse_record(record_in(readable(text)) or "")


def page_named(text: str) -> str | None:
    """The page that a link such as `#today` leads to, if it does. Raises BadRecord."""
    name = leading(readable(text).partition("#")[2].lstrip("/ "), LETTERS).lower()
    return name if name in PAGES else None


def level_linked(text: str, levels: tuple[str, ...]) -> str | None:
    """Which of these a link's address gives as the level at which its game was played."""
    named = leading(plain(text[:LONGEST_RECORD].partition("level=")[2]), LETTERS).lower()
    return named if named in levels else None


def read_deal(text: str, rules: Rules = STANDARD) -> tuple[Game, int]:
    """The game, and its deal number. A number that names no house rules is dealt under these. Raises BadRecord."""
    found = readable(text)
    numbers = [] if record_in(found) else numbers_in(found)
    if not numbers:
        game = read_record(text)
        return game, long_number(game)
    if len(numbers) > 1:
        raise BadRecord("many_numbers", "there is more than one number; give the deal's alone")
    number = int(numbers[0]) if numbers[0].isdigit() and len(numbers[0]) <= LONGEST_NUMBER else 0
    letters = leading(found.partition(numbers[0][-3:] + "_")[2], LETTERS)
    try:
        return deal(number, parse_rules(letters) if letters else rules), number
    except BadDeal as fault:
        raise BadRecord("bad_number", str(fault)) from None
