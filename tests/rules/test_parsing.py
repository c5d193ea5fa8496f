"""Reading spaces, which has a quick way for tidy answers and a slow one for the rest."""

import pytest

from shipwreck.rules.errors import Unreadable
from shipwreck.rules.parsing import read_spaces
from tests.support.campaign import board


@pytest.mark.parametrize(
    "text", ["E7 E10, engage subs", "engage E7,E10  subs", "e7 e 10, engage subs", "E07>E10 - engage subs."]
)
def test_spaces_are_read_alike_however_they_are_written(text):
    assert read_spaces(text, board()) == (("E7", "E10"), "engage subs")


def test_a_tidy_space_off_the_chart_is_refused():
    with pytest.raises(Unreadable, match="K1 is not on the chart"):
        read_spaces("J1 K1", board())
