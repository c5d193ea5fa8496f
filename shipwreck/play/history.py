"""Undo and redo."""

from typing import Generic, TypeVar

T = TypeVar("T")


class History(Generic[T]):
    """The versions of a value, and which of them is current."""

    def __init__(self, first: T) -> None:
        self._versions = [first]
        self._at = 0

    @property
    def now(self) -> T:
        return self._versions[self._at]

    @property
    def can_undo(self) -> bool:
        return self._at > 0

    @property
    def can_redo(self) -> bool:
        return self._at < len(self._versions) - 1

    def push(self, version: T) -> None:
        """Make it current, and forget what could be redone. An unchanged value adds no step."""
        if version != self.now:
            self._versions[self._at + 1 :] = [version]
            self._move(1)

    def undo(self) -> None:
        self._move(-self.can_undo)

    def redo(self) -> None:
        self._move(self.can_redo)

    def changed(self) -> None:
        """Called after `now` has changed."""

    def _move(self, by: int) -> None:
        if by:
            self._at += by
            self.changed()
