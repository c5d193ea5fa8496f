import click

from shipwreck.cli.output import say


@click.command()
def gun():
    """Fire the starting gun."""
    say("Bang.")


COMMANDS = (gun,)
