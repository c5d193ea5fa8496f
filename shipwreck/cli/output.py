"""Results go to standard output, and everything else to standard error."""

import io
import json
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import TextIO

import click

# Players' text must not be able to move the cursor, change the terminal or turn a line back to front.
_CONTROLS = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")

json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON, for scripts.")


def use_utf8() -> None:
    """Makes the standard streams UTF-8 on every system. A stray byte, as in a file's name, is escaped."""
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A stream that has been read from cannot be changed.
            with suppress(io.UnsupportedOperation):
                stream.reconfigure(encoding="utf-8", errors="backslashreplace")


def _write(text: str, stream: TextIO) -> None:
    print(_CONTROLS.sub(" ", text), file=stream)


def say(text: str) -> None:
    _write(text, sys.stdout)


def say_json(value: object) -> None:
    say(json.dumps(value, indent=2))


def warn(text: str) -> None:
    _write(f"Warning: {text}", sys.stderr)


def complain(text: str) -> None:
    _write(f"Error: {text}", sys.stderr)


def complain_of_usage(error: click.ClickException) -> None:
    """Click's own message, which can quote what was typed."""
    message = io.StringIO()
    error.show(message)
    _write(message.getvalue().rstrip(), sys.stderr)


@contextmanager
def progress_bar(description: str) -> Iterator[Callable[[float], None]]:
    """Told the share that is done. It shows only in a terminal, and leaves no trace."""
    from rich.console import Console
    from rich.progress import Progress

    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task(description, total=1)
        yield lambda share: bar.update(task, completed=share)
