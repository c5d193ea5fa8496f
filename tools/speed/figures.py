"""A row of the benchmark's table."""

from attrs import frozen


@frozen
class Figure:
    what: str
    measured: str
    baseline: str
    """Taken in the same run."""
    target: str
    met: bool
