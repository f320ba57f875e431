"""The weights file (docs/formats.md): reading it, writing it, and bringing earlier formats up to date."""

import io
import struct
from dataclasses import dataclass, field, replace
from typing import Any

from redten.kernel.models import BELIEF, CRITIC, EASY_IMITATION, FORMAT, LAYOUT, NORMAL_IMITATION, POLICY, Calibration
from redten.kernel.moves import MOVES, PLAYS, plays_under
from redten.rules.cards import TWO
from redten.rules.house import STANDARD
from redten.rules.patterns import STRAIGHT

MAGIC = b"R10W"
_FIVE_RULES = 1735330978  # the layout of 1.2.0, which had five house rules


class BadWeights(ValueError):
    """The file is not one that this kernel can load."""


@dataclass
class Layer:
    """Rows are inputs, except in a network's last layer, where they are outputs."""

    biases: list[int]
    scales: list[float]
    rows: list[bytes]


@dataclass
class Network:
    role: int
    layers: list[Layer]
    calibration: Calibration = field(default_factory=lambda: Calibration(1, 0, 0, 0))


def write_weights(networks: list[Network]) -> bytes:
    parts = [MAGIC, struct.pack("<3i", FORMAT, LAYOUT, len(networks))]
    for network in networks:
        parts.append(struct.pack("<6i", network.role, *network.calibration.millionths(), len(network.layers)))
        for layer in network.layers:
            form = f"<2i{len(layer.biases)}h{len(layer.scales)}f"
            parts += [struct.pack(form, len(layer.rows), len(layer.rows[0]), *layer.biases, *layer.scales), *layer.rows]
    return b"".join(parts)


def read_weights(content: bytes) -> list[Network]:
    """The networks of a file of any format so far, laid out for this kernel. Raises BadWeights."""
    file = io.BytesIO(content)
    if file.read(4) != MAGIC:
        raise BadWeights("this is not a Red Ten weights file")
    (version,) = _take(file, "i")
    if version == 1:
        layout = _FIVE_RULES
        networks = [_from_format_1(role, _layers(file)) for role in range(_take(file, "i")[0])]
    elif version == FORMAT:
        layout, count = _take(file, "2i")
        if layout not in (LAYOUT, _FIVE_RULES):
            raise BadWeights("these weights are for other inputs")
        networks = [_network(file) for _ in range(count)]
    else:
        raise BadWeights(f"these weights are of format {version}; this version reads formats 1 and {FORMAT}")
    if file.read(1):
        raise BadWeights("the weights file goes on past its last network")
    return networks if layout == LAYOUT else [_from_five_rules(network) for network in networks]


def upgraded(content: bytes) -> bytes:
    return write_weights(read_weights(content))


def _take(file: io.BytesIO, form: str) -> tuple[Any, ...]:
    try:
        return struct.unpack("<" + form, file.read(struct.calcsize("<" + form)))
    except struct.error:
        raise BadWeights("the weights file is damaged or cut short") from None


def _network(file: io.BytesIO) -> Network:
    role, *calibration = _take(file, "5i")
    return Network(role, _layers(file), Calibration(*(number / 1_000_000 for number in calibration)))


def _layers(file: io.BytesIO) -> list[Layer]:
    layers, (depth,) = [], _take(file, "i")
    for index in range(depth):
        rows, width = _take(file, "2i")
        biases, scales = _take(file, f"{rows if index == depth - 1 else width}h"), _take(file, f"{rows}f")
        layers.append(Layer(list(biases), list(scales), list(_take(file, f"{width}s" * rows))))
    if len(layers) < 2 or not all(layer.rows for layer in layers):
        raise BadWeights("the weights file has a network with no layers to speak of")
    return layers


def _from_five_rules(network: Network) -> Network:
    """The inputs that were spare get no weight, so a network plays as if the later rules were off."""
    first, *rest = network.layers
    spare, added = [*range(201, 208), *range(453, 457)], 0
    if network.role == CRITIC:
        spare, added = [place - 208 for place in spare], 8
    places = [None if place in spare else place for place in range(len(first.rows))]
    return replace(network, layers=[_picked(first, places + [None] * added), *rest])


# Format 1 knew the standard rules alone. The inputs that it lacks get no weight, and each play that it lacks borrows
# the output of a like one, so that it plays the standard game to the bit as it did.

_NEW = None
_VIEW = [*range(406), *[_NEW] * 51, *range(406, 432), *[_NEW] * 5, *range(432, 456)]
_FORMAT_1_INPUTS = {  # how many there were, and which of them each of today's is
    POLICY: (464, _VIEW),
    BELIEF: (704, [*range(406), *[_NEW] * 51, *range(406, 694), *[_NEW] * 7]),
    CRITIC: (456, [*(place and place - 208 for place in _VIEW[208:]), *range(256, 456), *[_NEW] * 8]),
}
_FORMAT_1_CALIBRATIONS = {
    POLICY: Calibration(sharpness=0.67, epsilon=0.09, cutoff=0.0001, floor=0.001),
    EASY_IMITATION: Calibration(sharpness=1, epsilon=0, cutoff=0, floor=0.01),
    NORMAL_IMITATION: Calibration(sharpness=1.25, epsilon=0, cutoff=0, floor=0.003),
}


def _format_1_outputs() -> list[int | None]:
    plays = [PLAYS[number] for number in plays_under(STANDARD)]
    shapes = [pattern and (pattern.kind, pattern.low, pattern.length) for pattern, _ in plays]
    outputs: list[int | None] = []
    for pattern, spent in PLAYS:
        if pattern is None or (pattern, spent) in plays:
            outputs.append(plays.index((pattern, spent)))
        else:
            like = (STRAIGHT, min(pattern.low, TWO - 5), 5) if pattern.kind == STRAIGHT else (pattern.kind, TWO, 1)
            outputs.append(shapes.index(like))
    return [*outputs, *[_NEW] * (MOVES - len(PLAYS)), *range(191, 217), *[_NEW] * 5]


def _picked(layer: Layer, places: list[int | None]) -> Layer:
    rows = [bytes(len(layer.rows[0])) if place is None else layer.rows[place] for place in places]
    return Layer(layer.biases, [0 if place is None else layer.scales[place] for place in places], rows)


def _from_format_1(role: int, layers: list[Layer]) -> Network:
    first, *middle, last = layers
    is_policy = role in _FORMAT_1_CALIBRATIONS
    count, inputs = _FORMAT_1_INPUTS.get(role, _FORMAT_1_INPUTS[POLICY])
    if len(first.rows) != count or (is_policy and len(last.rows) != 217):
        raise BadWeights("these weights do not have the shape of format 1")
    if not is_policy:
        return Network(role, [_picked(first, inputs), *middle, last])
    outputs = _format_1_outputs()
    last = replace(_picked(last, outputs), biases=[0 if place is None else last.biases[place] for place in outputs])
    return Network(role, [_picked(first, inputs), *middle, last], _FORMAT_1_CALIBRATIONS[role])
