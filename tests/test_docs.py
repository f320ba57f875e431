import re
import subprocess
import sys
from pathlib import Path

import pytest

import redten
import redten.env

ROOT = Path(__file__).parent.parent
PAGES = [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]


def examples(page):
    return re.findall(r"```python\n(.*?)```", (ROOT / "docs" / page).read_text(encoding="utf-8"), re.DOTALL)


def test_the_api_example_and_the_bot_run(tmp_path):
    api, search, bot = examples("programming.md")
    assert "search against normal, 4 deals: wins" in subprocess.check_output([sys.executable, "-c", search], text=True)
    assert subprocess.check_output([sys.executable, "-c", api], text=True).splitlines()[-1].startswith("r2.C.")
    (tmp_path / "bot.py").write_text(bot)
    match = [sys.executable, "-m", "redten", "arena", f"{sys.executable} {tmp_path / 'bot.py'}", "easy", "--deals", "4"]
    assert "win share" in subprocess.check_output(match, text=True)


@pytest.mark.parametrize("example", examples("learning.md"))
def test_the_environments_examples_play_a_whole_game_in_a_fresh_interpreter(example):
    assert redten.read_record(subprocess.check_output([sys.executable, "-c", example], text=True).split()[-1]).over


@pytest.mark.parametrize(("package", "page"), [(redten, "programming.md"), (redten.env, "learning.md")])
def test_every_public_name_is_in_the_reference(package, page):
    text = (ROOT / "docs" / page).read_text(encoding="utf-8")
    assert [name for name in package.__all__ if not re.search(rf"`{name}\b", text)] == []


def test_every_attribute_in_the_reference_is_there():
    game, text = redten.deal(1), (ROOT / "docs/programming.md").read_text(encoding="utf-8")
    for kind, value in {"game": game, "view": game.view(0), "table": game.table, "`Match`": redten.Match}.items():
        rows = re.search(rf"\| Of a {kind} .*?\n\n", text, re.DOTALL)[0].splitlines()[2:-1]
        names = [name for row in rows for name in re.findall(r"`(\w+)", row.split("|")[1])]
        assert ([name for name in names if not hasattr(value, name)], len(names) > 5) == ([], True)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_file_that_a_page_names_is_there(page):
    text = page.read_text(encoding="utf-8")
    for link in re.findall(r"\]\(([\w./]+)", text):
        assert (page.parent / link).exists(), link
    for path in re.findall(r"`(\w[\w-]*/[\w/-]+\.(?:py|tsx?|js))`", text):
        assert any((ROOT / top / path).exists() for top in ("", "src/redten", "web/src")), path
