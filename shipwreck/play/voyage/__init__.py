"""A voyage in progress: its half-made orders, and what its events have shown."""
