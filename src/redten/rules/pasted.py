"""The one reader of whatever a person types or pastes into the page: a deal number, a record, or any link."""

from redten.rules.dealing import LAST_SHUFFLE, deal, long_number
from redten.rules.finding import numbers_in, record_in
from redten.rules.game import BadDeal, Game
from redten.rules.house import STANDARD, Rules
from redten.rules.record import BadRecord, read_record, read_rules, readable, write_record
from redten.rules.spelling import LETTERS, leading

LONGEST_NUMBER = 40  # digits
PAGES = ("guide", "today")


def write_deal(game: Game, number: int) -> str:
    """The shortest text that names a game's cards and its house rules: 2026, 2026_DC, or else a record."""
    if number > LAST_SHUFFLE:
        return write_record(game.rewound(0))
    return f"{number}_{game.rules.letters}".rstrip("_")


def page_named(text: str) -> str | None:
    """The page that a link such as `#today` leads to, if it does. Raises BadRecord."""
    name = leading(readable(text).partition("#")[2].lstrip("/ "), LETTERS).lower()
    return name if name in PAGES else None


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
        return deal(number, read_rules(letters) if letters else rules), number
    except BadDeal as fault:
        raise BadRecord("bad_number", str(fault)) from None
