"""How the benchmarks run and report."""

import asyncio
import gc
from collections.abc import Coroutine, Iterable
from math import ceil
from typing import Any

from benchmarks.rooms import Timing

LONGEST_RUN = 900  # seconds


def run(measuring: Coroutine[Any, Any, Any]) -> Any:
    gc.disable()  # a collection in this process would be counted against a server
    return asyncio.run(asyncio.wait_for(measuring, LONGEST_RUN))


def percentile(values: Iterable[float], share: float) -> float:
    ordered = sorted(values)
    return ordered[ceil(len(ordered) * share / 100) - 1]


def compare(ours: list[Timing], theirs: list[Timing], share: float) -> float:
    """Prints a table, and returns the worse of Buzzboard's two ratios to the baseline at this percentile."""
    base = percentile((timing.last for timing in theirs), share)
    return tabulate(ours, share, {"Baseline": theirs}) / base


def tabulate(ours: list[Timing], share: float, others: dict[str, list[Timing]] | None = None) -> float:
    """Prints a table, and returns the worse of Buzzboard's two times at this percentile."""
    rows = {
        "Buzzboard, every move": ours,
        "Buzzboard, moves that change every page": [timing for timing in ours if timing.reached_all],
    }
    print("| | Moves | Median | 90th percentile | 99th percentile | Slowest |\n|---|---|---|---|---|---|")
    for name, timings in ((others or {}) | rows).items():
        times = (f"{percentile((t.last for t in timings), each):.1f} ms" for each in (50, 90, 99, 100))
        print(f"| {name} | {len(timings):,} | {' | '.join(times)} |")
    return max(percentile((timing.last for timing in timings), share) for timings in rows.values())


def verdict(name: str, figure: float, most: float) -> bool:
    print(
        f"{name}: {figure:,.2f}, against a goal of at most {most:,}. {'Met' if figure <= most else 'MISSED'}."
    )
    return figure <= most
