"""Ten games on a board, or as many as were played before a halt."""

from dataclasses import dataclass, field
from string import ascii_uppercase

from app.formats.circles import labelled, write_report
from app.rules.circles import Board, Game, NotStronglyConnected, Unfinished, play_games, summarise


@dataclass
class Run:
    board: Board
    seed: int
    report: str = ""
    games: list[Game] = field(default_factory=list)
    figures: dict[str, str] = field(default_factory=dict)  # empty after a halt
    parts: dict[str, list[int]] = field(default_factory=dict)  # by letter, if the board is in pieces

    @property
    def shown(self) -> Game | None:
        """The game on the board at first: the unfinished one, if there is one."""
        return self.games[0 if self.figures else -1] if self.games else None

    def part_of(self, circle: int) -> str:
        return next((letter for letter, circles in self.parts.items() if circle in circles), "")


def play(board: Board, seed: int) -> Run:
    run = Run(board, seed)
    try:
        for game in play_games(board, seed):
            run.games.append(game)
    except NotStronglyConnected as halt:
        run.report = f"{halt}\n"
        run.parts = dict(zip(ascii_uppercase, halt.parts, strict=False))
    except Unfinished as halt:
        run.report = f"{halt}\n"
        run.games.append(halt.game)
    else:
        figures = summarise(board, run.games)
        run.report = write_report(board, figures, len(run.games), seed)
        run.figures = labelled(figures)
    return run
