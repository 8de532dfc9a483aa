"""Reads the files in cases/."""

from pathlib import Path


def cases(name):
    """(ruling, accepted answers, typed) for each case."""
    ruling = None
    for line in (Path(__file__).parent / "cases" / f"{name}.txt").read_text(encoding="utf-8").splitlines():
        if line in ("[right]", "[close]", "[wrong]"):
            ruling = line[1:-1]
        elif not line.startswith("# "):
            accepted, typed = line.split(" => ")
            yield from ((ruling, accepted.split(" | "), each) for each in typed.split(" ;; "))
