import json
import subprocess
from pathlib import Path

ROOT = Path(__file__).parent.parent
LINES = json.loads(subprocess.check_output(["node", ROOT / "voices/lines.js"]))
BYTES_A_SECOND = 3000


def test_every_line_of_every_seat_is_recorded_and_short():
    for language, seats in LINES.items():
        head, _, clips = (ROOT / f"web/src/company/voices/{language}.bin").read_bytes().partition(b"\n")
        sizes = {(seat, words): size for seat, words, size in json.loads(head)}
        assert set(sizes) == {(seat, words) for seat, lines in enumerate(seats) for words in lines}, "run: make voices"
        assert sum(sizes.values()) == len(clips)
        assert max(sizes.values()) < 2 * BYTES_A_SECOND


def test_cards_are_called_as_at_a_table_and_no_call_admits_to_a_hand():
    for lines in LINES["zh"]:
        assert {"对勾", "对圈", "对K", "对尖", "不要", "管上", "炸弹！"} <= set(lines)
        assert not [words for words in lines if "不起" in words or "不上" in words]
