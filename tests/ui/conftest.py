import pytest


@pytest.fixture
def path(tmp_path):
    """Where a test's game is saved."""
    return tmp_path / "game.json"
