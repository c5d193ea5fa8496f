"""The counts and failures of a trial."""

import traceback
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from attrs import define, field


@define
class Findings:
    counts: Counter[str] = field(factory=Counter)
    failures: dict[str, str] = field(factory=dict)
    """The first story of each distinct failure, by the line that raised it."""
    scenes: Counter[str] = field(factory=Counter)
    """Each scene that was shown, and how many inputs it was given."""

    @contextmanager
    def trying(self, what: str) -> Iterator[None]:
        """Record and print any exception from the block, and let the trial go on."""
        try:
            yield
        except Exception as error:
            self.counts["failed"] += 1
            last = traceback.extract_tb(error.__traceback__)[-1]
            if (place := f"{last.filename}:{last.lineno}") not in self.failures:
                self.failures[place] = f"{what}:\n{traceback.format_exc(-8)}"
                print(self.failures[place], flush=True)
