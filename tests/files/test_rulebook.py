import pytest

from shipwreck.files.rulebook import Book, DiceTable, Grid, Passage, Section, parse_rulebook
from shipwreck.rules.dice import Mark

TOP = "# The race\n\n## The wind\n<!-- rule: wind -->\n\n"


def test_markdown_becomes_passages_grids_and_dice_tables():
    body = r"""[house] It *blows*
hard &amp; long.

- One.
- [reading] Two,
  and more.

<!-- table: wind -->
| d6 | Result |
|---|---|
| 1 | calm |

| | Miles |
|---|---|
| Fair \| foul | 2 |

## The end
<!-- rule: end -->
"""
    blocks = (
        Passage("It blows hard & long.", Mark.HOUSE, bullet=False),
        Passage("One.", Mark.PUBLISHED, bullet=True),
        Passage("Two, and more.", Mark.READING, bullet=True),
        DiceTable("wind"),
        Grid((("", "Miles"), ("Fair | foul", "2"))),
    )
    sections = (Section("wind", "The wind", blocks), Section("end", "The end", ()))
    assert parse_rulebook(TOP + body) == Book("The race", sections)


@pytest.mark.parametrize(
    ("body", "says"),
    [("1. First.", "ordered_list"), ("### Gusts", "heading"), ("## Tides\n\nNone.", "'Tides' needs")],
)
def test_what_cannot_be_shown_is_an_error_and_is_not_dropped(body, says):
    with pytest.raises(ValueError, match=says):
        parse_rulebook(TOP + body)
