"""Kokoro-82M, cut in two so that a line's pitch can be changed before it is spoken."""

import json
from pathlib import Path
from typing import NamedTuple

import numpy as np
import onnx
import onnxruntime
from huggingface_hub import hf_hub_download
from numpy.typing import NDArray

MODEL, REVISION = "onnx-community/Kokoro-82M-v1.0-ONNX", "1939ad2a8e416c0acfeecc08a694d14ef25f2231"
RATE, FRAMES = 24_000, 80  # in a second: samples, and frames of a plan
SOUNDS, PITCH, ENERGY = "/encoder/MatMul_1_output_0", "/encoder/Reshape_output_0", "/encoder/Reshape_1_output_0"
LENGTHS = "/encoder/Gather_output_0"
Floats = NDArray[np.float32]


class Plan(NamedTuple):
    """`pitch` is in hertz for each frame, and `starts` has each phoneme's first frame."""

    style: Floats
    sounds: Floats
    pitch: Floats
    energy: Floats
    starts: NDArray[np.int64]


class Kokoro:
    def __init__(self, voices: Path) -> None:
        self._voices = voices
        tokens = Path(hf_hub_download(MODEL, "tokenizer.json", revision=REVISION))
        self._tokens = json.loads(tokens.read_bytes())["model"]["vocab"]
        model = onnx.load(hf_hub_download(MODEL, "onnx/model.onnx", revision=REVISION))
        for name in (SOUNDS, PITCH, ENERGY, LENGTHS):
            kind = onnx.TensorProto.INT64 if name == LENGTHS else onnx.TensorProto.FLOAT
            model.graph.value_info.append(onnx.helper.make_tensor_value_info(name, kind, None))
        self._planner, self._speaker = [
            onnxruntime.InferenceSession(onnx.utils.Extractor(model).extract_model(*ends).SerializeToString())
            for ends in [
                (["input_ids", "style", "speed"], [SOUNDS, PITCH, ENERGY, LENGTHS]),
                ([SOUNDS, PITCH, ENERGY, "style"], ["waveform"]),
            ]
        ]

    def plan(self, phonemes: str, voice: str, speed: float, longer: int) -> Plan:
        """A voice has a style for each length of line. This takes that of a line `longer` by so many phonemes."""
        styles = np.fromfile(self._voices / f"{voice}.bin", np.float32).reshape(-1, 1, 256)
        style, tokens = styles[len(phonemes) - 1 + longer], [0, *(self._tokens[each] for each in phonemes), 0]
        given = {"input_ids": [tokens], "style": style, "speed": np.array([speed], np.float32)}
        sounds, pitch, energy, lengths = self._planner.run(None, given)
        return Plan(style, sounds, pitch[0], energy, 2 * np.cumsum(lengths))

    def speak(self, plan: Plan) -> Floats:
        given = {SOUNDS: plan.sounds, PITCH: plan.pitch[None], ENERGY: plan.energy, "style": plan.style}
        return np.ravel(self._speaker.run(None, given)[0])
