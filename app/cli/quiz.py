from pathlib import Path

import click

from app.cli.refusals import refusals_as_errors


# Unknown options pass through as arguments, so that a negative seed is not taken for one.
@click.command(context_settings={"ignore_unknown_options": True})
@click.argument("questions", type=click.Path(path_type=Path))
@click.argument("answers", type=click.Path(path_type=Path))
@click.argument("seed", type=int)
def quiz(questions: Path, answers: Path, seed: int) -> None:
    """Play the quiz show in the terminal, and add the score to summary.txt."""
    from app.cli.files import read_bytes
    from app.cli.terminal_quiz import deal, play_game, record, show_standing
    from app.formats.questions.detect import questions_then_answers
    from app.formats.questions.pair import read_pair
    from app.formats.questions.reading import Upload

    with refusals_as_errors():
        files = questions_then_answers(
            *(Upload(str(path), read_bytes(path)) for path in (questions, answers))
        )
        bank, skipped = read_pair(*files)
        for entry in skipped:
            click.echo(f"Skipped {files[0].name}, {entry.place}: {entry.reason}.", err=True)
        try:
            score = play_game(deal(bank, seed))
        except (EOFError, KeyboardInterrupt):
            click.echo("\nThe game was not finished, so nothing was recorded.", err=True)
            raise SystemExit(1) from None
        show_standing(score, record(score, Path("summary.txt")))
