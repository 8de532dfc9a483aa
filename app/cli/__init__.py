"""The buzzboard command. Each command imports what it needs when it runs, so the small games start at once."""

import click


@click.group(context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="buzzboard")
def main() -> None:
    """Buzzboard, a game-night server."""
