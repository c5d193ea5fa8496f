"""Taking a game off the list of saves. It is moved and never deleted, so no game is lost."""

from pathlib import Path

from shipwreck.files.writing import WriteFailed, free_name

SHELF = "put away"


def put_away(save: Path) -> Path:
    """With the files that are kept beside it. Gives where it now is."""
    shelved = free_name(save.parent / SHELF / save.name)
    try:
        shelved.parent.mkdir(exist_ok=True)
        for file in [
            each for each in save.parent.iterdir() if each.stem == save.name and each.suffix != save.suffix
        ]:
            file.replace(shelved.with_name(shelved.name + file.name.removeprefix(save.name)))
        save.replace(shelved)
    except OSError as error:
        raise WriteFailed(shelved, error) from None
    return shelved
