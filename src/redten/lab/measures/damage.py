"""Hypothesis strategies that damage good input a little."""

import json
from urllib.parse import quote

from hypothesis import strategies as st

from redten.lab.measures.parsers import MOMENT
from redten.rules.game import Game
from redten.rules.notation import write_deal
from redten.rules.question import write_question
from redten.saves.save import Save
from redten.saves.saved_game import PRACTICE, SavedGame
from redten.saves.settings import Settings

SCRAPS = st.text('3456789TJQKA2SHCDP.-#% \n\0"\\{}[],:0r²٣♥－', max_size=3) | st.sampled_from(
    ["\ud83d", "10", "%E2%99", "%zz", "r2", "<b>", "-P", "9" * 5000, "red", "hard"]
)
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False, allow_infinity=False) | SCRAPS,
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(SCRAPS, inner, max_size=1),
    max_leaves=4,
)


@st.composite
def damaged_text(draw: st.DrawFn, text: str) -> str:
    for _ in range(draw(st.integers(1, 3))):
        place = draw(st.sampled_from(range(len(text) + 1)))
        patch = draw(SCRAPS | st.slices(len(text)).map(text.__getitem__))
        text = text[:place] + patch + text[place + draw(st.sampled_from((0, 1, 2, 3, len(text)))) :]
    return text


@st.composite
def damaged(draw: st.DrawFn, value: object) -> object:
    """The value with one part of it, at any depth, changed, repeated or left out."""
    if draw(st.sampled_from(range(7))) < 6:
        if isinstance(value, dict):
            key = draw(st.sampled_from([*value, "other"]))
            return {**value, key: draw(damaged(value.get(key)))}
        if isinstance(value, list) and value:
            place = draw(st.sampled_from(range(len(value))))
            return [*value[:place], *draw(st.lists(damaged(value[place]), max_size=2)), *value[place + 1 :]]
        if isinstance(value, str):
            return draw(damaged_text(value))
    return draw(VALUES)


@st.composite
def inputs(draw: st.DrawFn, whole: Game, number: int) -> dict[str, object]:
    """For each parser, something that this finished game might have given it."""
    part = whole.rewound(draw(st.sampled_from(range(len(whole.table.history)))))
    question = write_question(part.view(part.table.turn), number)
    links = [f"https://example.org/?lang=zh#{quote(part.record(), safe='')}", f"{number:,}", write_deal(part, number)]
    finished, begun = [SavedGame("id", game, number, PRACTICE, "easy", 0) for game in (whole, part)]
    finished.ended = MOMENT.now
    return {
        "record": draw(damaged_text(part.record())),
        "link": draw(st.sampled_from(links).flatmap(damaged_text)),
        "question": draw(damaged_text(json.dumps(question)) | damaged(question).map(json.dumps)),
        "imported game": draw(damaged(finished.write())),
        "save": draw(damaged(Save(begun, Settings({})).write())),
    }
