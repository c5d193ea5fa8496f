"""What a side decides in a battle turn."""

from enum import StrEnum

from attrs import frozen

from shipwreck.rules.parsing import answer_name


class Course(StrEnum):
    CLOSE = "close"
    HOLD = "hold"
    WITHDRAW = "withdraw"


class Fire(StrEnum):
    NONE = "none"
    HALF = "half"
    FULL = "full"


@frozen
class Tactics:
    course: Course = Course.HOLD
    fire: Fire = Fire.FULL
    targets: tuple[str, ...] = ()
    """Ships share themselves among these. Those that can hurt none of them choose their own."""
    screened: tuple[str, ...] = ()

    @property
    def text(self) -> str:
        lists = [("target", self.targets), ("screen", self.screened)]
        named = [f"{word} {', '.join(map(answer_name, names))}" for word, names in lists if names]
        return "; ".join([self.course, f"fire {self.fire}", *named])
