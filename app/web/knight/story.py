"""One page of a journey's story, and the chart of the whole."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from math import ceil

from app.formats.text import FormatError
from app.rules.knight.journey import Step
from app.rules.knight.knight import Stats, hero

PAGE = 100
CHART_COLUMNS = 250


@dataclass
class Story:
    start: Stats
    own_lines: list[str]  # what the student's program printed, if given
    steps: list[Step] = field(default_factory=list)  # one page of them
    hps: list[int] = field(default_factory=list)  # after every event
    last: Step | None = None
    difference: Step | None = None  # the first event whose line the student has otherwise
    error: FormatError | None = None  # a side file that stopped the journey

    @property
    def hero(self) -> str | None:
        return hero(self.start.hp)

    def own_line(self, step: Step) -> str | None:
        return self.own_lines[step.position - 1] if step.position <= len(self.own_lines) else None

    @property
    def chart(self) -> str:
        """SVG points, with events across and HP downwards from MaxHP. A crowded column keeps its extremes."""
        points = list(enumerate(self.start.hp - max(hp, 0) for hp in [self.start.hp, *self.hps]))
        width = ceil(len(points) / CHART_COLUMNS)
        kept = {points[0], points[-1]}
        for left in range(0, len(points), width):
            column = sorted(points[left : left + width], key=lambda point: point[1])
            kept |= {column[0], column[-1]}
        return " ".join(f"{x},{y}" for x, y in sorted(kept))


def follow(start: Stats, steps: Iterable[Step], own_output: str, event: int | None) -> Story:
    """Keeps the page that holds `event`; without one, the page where the comparison ends, or the first."""
    story = Story(start, [line.strip() for line in own_output.splitlines() if line.strip()])
    try:
        for step in steps:
            story.last = step
            story.hps.append(step.stats.hp)
            if story.own_lines and not story.difference and story.own_line(step) != step.line:
                story.difference = step
            if len(story.steps) == PAGE and step.position <= _sought(story, event, step):
                story.steps.clear()
            if len(story.steps) < PAGE:
                story.steps.append(step)
    except FormatError as error:
        story.error = error
    return story


def _sought(story: Story, event: int | None, current: Step) -> int:
    if event is not None:
        return event
    if story.difference:
        return story.difference.position
    return current.position if story.own_lines else 1
