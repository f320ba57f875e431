"""One seat's view as a picture, for `rgb_array`. The viewer sits at the bottom, and play goes anticlockwise."""

from functools import cache

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

from redten.rules.cards import RANK, SEATS, rank_name
from redten.rules.game import Game
from redten.rules.moves import kind_of

SIZE = (800, 480)  # video codecs want multiples of 16
CARD_WIDTH, CARD_HEIGHT, STEP = 44, 62, 27
FELT, PAPER, BLACK, RED, GOLD, GREY = "#1f5c45", "#fffdf6", "#1d1d1d", "#c4161c", "#ffd45e", "#56675f"
# By the steps from the viewer: the middle of a seat's label, and of its last move.
LABELS = ((400, 378), (670, 180), (400, 60), (130, 180))
LAST_MOVES = ((400, 322), (610, 238), (400, 118), (190, 238))
# A suit's polygons and discs, within 1 of its middle. The font has no signs for them.
STEM = ((0, 0), (0.35, 1), (-0.35, 1))
POLYGONS = {
    "S": (((0, -1), (0.8, -0.05), (0, 0.3), (-0.8, -0.05)), STEM),
    "H": (((0, 1), (0.85, -0.1), (0, -0.4), (-0.85, -0.1)),),
    "C": (STEM,),
    "D": (((0, -1), (0.75, 0), (0, 1), (-0.75, 0)),),
}
DISCS = {
    "S": ((-0.45, 0.25), (0.45, 0.25)),
    "H": ((-0.47, -0.4), (0.47, -0.4)),
    "C": ((0, -0.55), (-0.55, 0.2), (0.55, 0.2)),
    "D": (),
}

_font = cache(ImageFont.load_default)


@cache
def _face(card: str) -> Image.Image:
    """Drawn large and scaled down, for smooth edges."""
    face = Image.new("RGBA", (4 * CARD_WIDTH, 4 * CARD_HEIGHT))
    pen, ink = ImageDraw.Draw(face), RED if card[1] in "HD" else BLACK
    pen.rounded_rectangle((0, 0, face.width - 1, face.height - 1), 20, PAPER, GREY, 4)
    pen.text((56, 52), rank_name(RANK[card]), ink, _font(76), "mm", stroke_width=1)
    for polygon in POLYGONS[card[1]]:
        pen.polygon([(56 + 36 * x, 140 + 36 * y) for x, y in polygon], ink)
    for x, y in DISCS[card[1]]:
        pen.circle((56 + 36 * x, 140 + 36 * y), 17, ink)
    return face.reduce(4)


def _lay(image: Image.Image, cards: tuple[str, ...], x: int, y: int) -> None:
    left = x - (CARD_WIDTH + STEP * (len(cards) - 1)) // 2
    for place, card in enumerate(cards):
        image.paste(_face(card), (left + STEP * place, y - CARD_HEIGHT // 2), _face(card))


def picture(game: Game, viewer: int, sides: list[str | None], heading: str, status: str) -> NDArray[np.uint8]:
    image = Image.new("RGB", SIZE, FELT)
    pen = ImageDraw.Draw(image)
    pen.text((10, 18), heading, PAPER, _font(13), "lm")
    pen.text((SIZE[0] - 10, 18), status, GOLD, _font(14), "rm")
    last = {turn.seat: turn for turn in game.table.history}
    for seat in SEATS:
        (x, y), middle = LABELS[(seat - viewer) % 4], LAST_MOVES[(seat - viewer) % 4]
        fill = {"red": RED, "black": BLACK, None: GREY}[sides[seat]]
        pen.rounded_rectangle((x - 100, y - 16, x + 100, y + 16), 16, fill, GOLD if seat == game.turn else None, 3)
        pen.text((x, y), f"seat_{seat} ({sides[seat] or '?'}): {game.table.left[seat]} left", PAPER, _font(16), "mm")
        if turn := last.get(seat):
            words = {"pass": "passes", "challenge": "challenges", "declaration": f"shows {' '.join(turn.exposed)}"}
            said = words.get(kind_of(turn.move), "")
            pen.text(middle, said, PAPER, _font(16), "mm")
            _lay(image, turn.cards, *middle)
    _lay(image, game.hands[viewer], 400, 438)
    return np.array(image)
