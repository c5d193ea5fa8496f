"""The `shipwreck` command."""

from collections.abc import Sequence
from functools import cache

import click

from shipwreck import __version__
from shipwreck.cli.output import complain, complain_of_usage
from shipwreck.rules.errors import ShipwreckError

OUR_FAULT = 1
BAD_INPUT = 2
INTERRUPTED = 130


class _Commands(click.Group):
    """Imports the commands only when one is named, so that the window opens quickly."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(_commands())

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        self.commands = _commands()
        return self.commands.get(cmd_name)


@cache
def _commands() -> dict[str, click.Command]:
    from shipwreck.cli import check, exports, games, maps, simulate, tables, window
    from shipwreck.cli.catalogue import game_commands

    shared = window.play, window.demo, check.check, exports.report, maps.map_command, simulate.simulate
    every = *shared, *games.COMMANDS, tables.roll, tables.odds, *game_commands()
    return {str(command.name): command for command in every}


@click.group(
    cls=_Commands, invoke_without_command=True, context_settings={"help_option_names": ["-h", "--help"]}
)
@click.version_option(__version__)
@click.pass_context
def shipwreck(context: click.Context) -> None:
    """A naval wargaming table. With no command, opens the window at the main menu."""
    if context.invoked_subcommand is None:
        from shipwreck.ui.launch import launch

        launch()


def main(arguments: Sequence[str] | None = None) -> int:
    """Run one command, and give its exit status. It can be called again in the same process."""
    try:
        return shipwreck.main(arguments, prog_name="shipwreck", standalone_mode=False) or 0
    except click.ClickException as error:
        complain_of_usage(error)
    except ShipwreckError as error:
        complain(str(error))
    except OSError as error:
        complain(f"{error.filename}: {error.strerror}." if error.filename else str(error))
    except click.Abort:
        return INTERRUPTED
    return BAD_INPUT


def program() -> int:
    """`main` for a person, to whom a traceback might show a secret."""
    try:
        return main()
    except Exception as error:
        from shipwreck.files.crash_report import report_crash

        complain(f"Shipwreck has a fault. Every answer that it accepted is saved. {report_crash(error)}")
        return OUR_FAULT
