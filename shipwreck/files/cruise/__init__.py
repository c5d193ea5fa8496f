"""The cruise's files."""
