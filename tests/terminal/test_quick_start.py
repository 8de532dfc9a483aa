import subprocess
import sys
from pathlib import Path

import pytest

EXAMPLES = Path(__file__).parents[2] / "examples"
RUN_AND_LIST_MODULES = (
    "import sys; from app.cli import main; main(standalone_mode=False); print(*sys.modules, file=sys.stderr)"
)


@pytest.mark.parametrize(
    "arguments",
    [
        ["quiz", EXAMPLES / "questions.txt", EXAMPLES / "answers.txt", "1"],
        ["knight", EXAMPLES / "knight/squire.txt"],
        ["circles", EXAMPLES / "circles/ring.txt"],
    ],
    ids=lambda arguments: arguments[0],
)
def test_a_terminal_game_imports_neither_flask_nor_sqlalchemy(arguments, tmp_path):
    command = [sys.executable, "-c", RUN_AND_LIST_MODULES, *arguments]
    keys = "Ana\n" + "a\nn\n" * 6
    result = subprocess.run(command, cwd=tmp_path, input=keys, capture_output=True, text=True, check=True)
    modules = set(result.stderr.split())
    assert "app.rules" in modules
    assert not modules & {"flask", "sqlalchemy"}
    assert ("networkx" in modules) == (arguments[0] == "circles")
