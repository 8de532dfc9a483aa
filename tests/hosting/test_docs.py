import re
from pathlib import Path

from app.settings import DEFAULTS
from app.store.expiry import KEPT_HOURS

MANUAL = (Path(__file__).parents[2] / "docs/hosting.md").read_text()


def test_the_manual_lists_every_setting_with_its_default():
    section = MANUAL.partition("\n## Settings")[2].partition("\n## ")[0]
    listed = dict(re.findall(r"^\| `BUZZBOARD_(\w+)` \| `?(.*?)`? \|", section, re.MULTILINE))
    assert listed.keys() == DEFAULTS.keys()
    assert {
        name: str(default) for name, default in DEFAULTS.items() if default != ""
    }.items() <= listed.items()


def test_the_manual_states_when_games_expire():
    assert f"expires {KEPT_HOURS} hours after" in MANUAL
