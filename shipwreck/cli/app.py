"""The `shipwreck` command."""

from collections.abc import Sequence

import click

from shipwreck import __version__
from shipwreck.cli import check, corrections, exports, games, maps, simulate, tables, voyages, window
from shipwreck.cli.output import complain, complain_of_usage
from shipwreck.rules.errors import ShipwreckError

BAD_INPUT = 2
INTERRUPTED = 130


@click.group(invoke_without_command=True, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__)
@click.pass_context
def shipwreck(context: click.Context) -> None:
    """A naval wargaming table. With no command, opens the window at the main menu."""
    if context.invoked_subcommand is None:
        window.open_menu()


for _command in (
    window.play,
    window.demo,
    check.check,
    *games.COMMANDS,
    corrections.correct,
    exports.report,
    maps.map_command,
    tables.roll,
    tables.odds,
    simulate.simulate,
    *voyages.COMMANDS,
):
    shipwreck.add_command(_command)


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
