"""The `shipwreck` command."""

from collections.abc import Iterator, Sequence
from importlib import import_module

import click

from shipwreck import __version__
from shipwreck.cli.output import complain, complain_of_usage, use_utf8
from shipwreck.rules.errors import ShipwreckError

OUR_FAULT = 1
BAD_INPUT = 2
INTERRUPTED = 130


_MODULES = "check", "games", "maps", "tables", "exports", "simulate", "window"
"""Each gives its `COMMANDS`. The quickest to import come first."""


def _commands() -> Iterator[click.Command]:
    for module in _MODULES:
        yield from import_module(f"shipwreck.cli.{module}").COMMANDS
    from shipwreck.cli.catalogue import game_commands

    yield from game_commands()


class _Commands(click.Group):
    """Imports only as far as the command that is named, so that it, or the window, starts quickly."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(str(command.name) for command in _commands())

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        for command in _commands():
            # Click suggests from these when a name is mistyped.
            self.add_command(command)
            if command.name == cmd_name:
                return command
        return None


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
    use_utf8()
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
