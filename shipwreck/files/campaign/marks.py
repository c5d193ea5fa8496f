"""Marks on a result form that is not yet confirmed. They are no answer, so they lie beside the save."""

from contextlib import suppress
from pathlib import Path

from attrs import frozen

from shipwreck.files.writing import write_atomically

_LONGEST = 1_000_000


@frozen
class MarksFile:
    save: Path
    battle: str
    """One line that tells this battle from any other, of this game or of an older one at the same path."""

    @property
    def _path(self) -> Path:
        return self.save.with_name(f"{self.save.name}.marks")

    def read(self) -> str:
        """The result as it would be typed, or nothing."""
        try:
            with self._path.open(encoding="utf-8") as file:
                battle, _, marks = file.read(_LONGEST).partition("\n")
        except (OSError, ValueError):
            return ""
        return marks if battle == self.battle else ""

    def write(self, marks: str) -> None:
        write_atomically(self._path, f"{self.battle}\n{marks}".encode())

    def remove(self) -> None:
        with suppress(OSError, ValueError):
            self._path.unlink()
