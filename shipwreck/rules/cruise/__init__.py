"""The cruise of 1812, by numbered paragraphs."""
