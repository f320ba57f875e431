"""It is asked for when the dialog opens, since a match's best moment needs its games from the history."""

from redten.ladder.highlight import highlight
from redten.ladder.rating import LADDER, LEAST_FORFEIT, TABLES, owed, rating_shown, worth, worth_shared
from redten.protocol.ladder import Finish, Highlight, MatchShown, StandingShown
from redten.protocol.names import Stored
from redten.protocol.worker import IO
from redten.rules.house import Rules
from redten.saves.match import GAMES, match_at, places, points_in, table_name
from redten.saves.save import Save
from redten.saves.saved_game import PRACTICE, SavedGame
from redten.saves.settings import rules_shown
from redten.saves.stored import BadData
from redten.session.company.moods import at_the_finish
from redten.session.company.remarks import last_word
from redten.session.table.public import move_shown
from redten.storage.history.reading import past_game
from redten.storage.io import Failure


def standing_shown(standing: Stored, save: Save, partial: bool, latest: bool) -> IO[StandingShown]:
    """Its match is that of the game in progress; or, beside a practice game, that of the next."""
    saved, settings = save.current, save.settings
    level, rules = (settings.level(), settings.rules()) if saved.kind == PRACTICE else (saved.level, saved.game.rules)
    table, rating = table_name(level, rules), standing["rating"]
    match = match_at(standing, table, saved.id)
    if latest and standing["latest"]:
        table, match = standing["latest"]
        level, rules = _table(table)
    others = [(name, other) for name, other in standing["matches"].items() if 0 < len(other["ids"]) < GAMES]
    return {
        "partial": partial,
        "rating": rating_shown(rating),
        "tiers": [(tier, least) for tier, least, _ in LADDER],
        "ceilings": {name: ceiling for name, (_, ceiling) in TABLES.items()},
        "least_forfeit": LEAST_FORFEIT,
        "played": standing["played"],
        "won": standing["won"],
        "match": _match(table, match, rating),
        "finish": (yield from _finish(match, level, save)) if "ratings" in match else None,
        "waiting": [_match(name, other, rating) for name, other in sorted(others) if name != table],
        "totals": save.all_totals().under(rules),
    }


def _table(name: str) -> tuple[str, Rules]:
    level, letters = name.split(" ")
    return level, Rules.from_letters(letters)


def _match(table: str, match: Stored, rating: int) -> MatchShown:
    (level, rules), points = _table(table), points_in(match)
    return {
        "level": level,
        "rules": rules_shown(rules),
        "of": GAMES,
        "games": match["games"],
        "points": points,
        "places": places(points),
        "forfeited": match["forfeited"],
        "penalty": match.get("penalty", owed(rating, level, match)),
        "worth": worth(match["ratings"][0] if "ratings" in match else rating, level),
    }


def _finish(match: Stored, level: str, save: Save) -> IO[Finish]:
    order, company = places(points_in(match)), save.settings["company"]
    before, after = match["ratings"]
    cost = owed(before, level, match)
    return {
        "earned": after + match["penalty"] - before,
        "shared": worth_shared(before, level, points_in(match)),
        "owed": cost,
        "waived": cost - match["penalty"],
        "at_ceiling": not worth(after, level)[0],
        "before": rating_shown(before),
        "after": rating_shown(after),
        "moods": at_the_finish(order) if company else [None] * 4,
        "remark": last_word(order) if company else None,
        "highlight": (yield from _highlight(match, save)),
    }


def _highlight(match: Stored, save: Save) -> IO[Highlight | None]:
    """Nothing, unless every game can be read."""
    games = []
    try:
        for identity in match["ids"]:
            games.append(SavedGame.read((yield from past_game(save, identity))).game)
    except (BadData, Failure):
        return None
    found = highlight(games) if all(game.over for game in games) else None
    if found is None:
        return None
    number, place, code = found
    return {
        "code": code,
        "game": number + 1,
        "id": match["ids"][number],
        "step": place + 1,
        "move": move_shown(games[number].table.history[place].move, games[number].rewound(place).table),
    }
