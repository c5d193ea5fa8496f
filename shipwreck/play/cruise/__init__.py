"""A cruise in progress: what its events have shown."""
