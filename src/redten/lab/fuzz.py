"""Damaged input for every parser. Each must give a clear refusal or a valid game, and nothing else."""

import json
import random
from collections import Counter
from collections.abc import Callable, Iterator
from typing import TypeVar
from urllib.parse import quote

from redten.cli.bot import answer
from redten.cli.problem import Problem
from redten.lab.contestants import play
from redten.lab.trials import Trial
from redten.players.strengths import LEVELS
from redten.rules.dealing import deal, long_number, redeal
from redten.rules.game import Game
from redten.rules.pasted import read_deal, write_deal
from redten.rules.question import read_question, write_question
from redten.rules.record import BadRecord, read_cards, read_record, write_record
from redten.session import newgame
from redten.session.kept_game import KeptGame
from redten.session.save import Found
from redten.session.session import Session
from redten.session.stored import BadData

MOMENT = newgame.Moment(1_800_000_000_000, 20270115, "0123456789abcdef" * 3)
SCRAPS = [*'3456789TJQKA2SHCDP.-#% \n\0"\\{}[],:0r²٣♥－\ud83d', "10", "%E2%99", "%zz", "r2", "<b>", "-P", "9" * 5000]
VALUES: list[object] = [
    None,
    True,
    -1,
    0,
    1,
    3,
    4,
    1.5,
    10**30,
    "",
    "P",
    "red",
    "hard",
    "<b>",
    [],
    {},
    [None] * 4,
    [[]] * 4,
    ["3H"],
]
TRIES = 10

Given = TypeVar("Given")


def damaged_text(text: str, chance: random.Random) -> str:
    for _ in range(chance.choice((1, 1, 2, 5))):
        place = chance.randrange(len(text) + 1)
        start = chance.randrange(len(text) + 1)
        patch = chance.choice(["", chance.choice(SCRAPS), text[start : start + chance.randrange(8)]])
        text = text[:place] + patch + text[place + chance.choice((0, 1, 2, 3, len(text))) :]
    return text


def damaged_value(value: object, chance: random.Random) -> object:
    if chance.random() < 0.85:
        if isinstance(value, dict):
            key = chance.choice([*value, "other"])
            return {**value, key: damaged_value(value.get(key), chance)}
        if isinstance(value, list) and value:
            place = chance.randrange(len(value))
            return [*value[:place], *[damaged_value(value[place], chance)] * chance.randrange(3), *value[place + 1 :]]
        if isinstance(value, str):
            return damaged_text(value, chance)
    return chance.choice(VALUES)


def _valid(game: Game) -> None:
    assert write_record(read_record(write_record(game))) == write_record(game)
    assert deal(long_number(game)).dealt == game.dealt


def _question(line: str, level: str) -> None:
    answered = answer(line, level, "light", explain=False)
    if "error" in answered:
        raise BadData("damaged")
    view, _ = read_question(json.loads(line))
    redeal(view, 0).play(read_cards(str(answered["move"])))


def _save(stored: object) -> None:
    found, session = Found(stored, MOMENT), Session(MOMENT)
    session.resume(found.save)
    json.dumps([session.screen(), session.save.write()])
    _valid(session.save.current.game)
    if found.unusable:
        raise BadData(found.fault)


def fuzz(trial: Trial) -> Counter[tuple[str, str]]:
    number, chance = trial.number, random.Random(trial.number)
    whole = play(trial.deal(), ["easy"] * 4, number)
    part = whole.rewound(chance.randrange(len(whole.table.history)))
    session = Session(MOMENT)
    session.save.current = newgame.named(MOMENT, "easy", part, number)
    record, question = write_record(part), write_question(part.view(part.table.turn), number)
    ended = newgame.named(MOMENT, "easy", whole, number).write()
    seen: Counter[tuple[str, str]] = Counter()

    def attempt(parser: str, given: Given, read: Callable[[Given], None]) -> None:
        try:
            read(given)
            seen[parser, "taken"] += 1
        except (BadRecord, BadData):
            seen[parser, "refused"] += 1
        except Exception as error:
            raise Problem(f"the {parser} parser fails with {error!r} on {given!a:.2000}") from error

    for _ in range(TRIES):
        link = chance.choice(
            [f"https://example.org/?lang=zh#{quote(record, safe='')}", f"{number:,}", write_deal(part, number)]
        )
        line = chance.choice([damaged_text(json.dumps(question), chance), json.dumps(damaged_value(question, chance))])
        attempt("record", damaged_text(record, chance), lambda text: _valid(read_record(text)))
        attempt("link", damaged_text(link, chance), lambda text: _valid(read_deal(text)[0]))
        attempt("question", line, lambda text: _question(text, chance.choice(LEVELS)))
        attempt("imported game", damaged_value(ended, chance), lambda stored: _valid(KeptGame.read(stored).game))
        attempt("save", damaged_value(session.save.write(), chance), _save)
    return seen


def report(games: list[Counter[tuple[str, str]]]) -> Iterator[str]:
    seen = sum(games, Counter[tuple[str, str]]())
    for parser in sorted({parser for parser, _ in seen}):
        yield f"{parser}: {seen[parser, 'refused']:,} refused, {seen[parser, 'taken']:,} valid, nothing else"
