from shipwreck.cli.voyage.commands import COMMANDS as COMMANDS
