"""Before the first turn: drawing missions and deploying groups."""
