"""The archive of saves that a player has put away. They are moved and never deleted."""

from pathlib import Path

from shipwreck.files.writing import WriteFailed, free_name

ARCHIVE = "put away"


def put_away(save: Path) -> Path:
    """Moves the save, and its backup and other files beside it, to the archive. Returns its new path."""
    archived = free_name(save.parent / ARCHIVE / save.name)
    try:
        archived.parent.mkdir(exist_ok=True)
        for file in [
            each for each in save.parent.iterdir() if each.stem == save.name and each.suffix != save.suffix
        ]:
            file.replace(archived.with_name(archived.name + file.name.removeprefix(save.name)))
        save.replace(archived)
    except OSError as error:
        raise WriteFailed(archived, error) from None
    return archived
