"""Pictures of the table and its pieces, drawn on any surface. Needs no window."""
