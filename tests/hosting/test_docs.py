import re
import subprocess
import sys
from pathlib import Path

from app.settings import DEFAULTS
from app.store.play.expiry import KEPT_HOURS
from tests.http_player import Player
from tests.server import Server

DOCS = Path(__file__).parents[2] / "docs"
MANUAL = (DOCS / "hosting.md").read_text()


def test_the_manual_lists_every_setting_with_its_default():
    section = MANUAL.partition("\n## Settings")[2].partition("\n## ")[0]
    listed = dict(re.findall(r"^\| `BUZZBOARD_(\w+)` \| `?(.*?)`? \|", section, re.MULTILINE))
    assert listed.keys() == DEFAULTS.keys()
    assert {
        name: str(default) for name, default in DEFAULTS.items() if default != ""
    }.items() <= listed.items()


def test_the_manual_states_when_games_expire():
    assert f"expires {KEPT_HOURS} hours after" in MANUAL


def test_the_scripted_game_of_the_manual_is_played_to_its_end(home):
    script = (DOCS / "scripting.md").read_text().partition("```python")[2].partition("```")[0]
    with Server(home) as server:
        printed = subprocess.check_output([sys.executable, "-c", script, server.url], text=True, timeout=120)
        assert "Ada" in Player(server.url).get("/leaderboard?game=jeopardy").text
    assert re.fullmatch(r"Ada -?\d+\nSprocket -?\d+\nWidget -?\d+\n", printed)
