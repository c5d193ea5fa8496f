"""The cruise put into words and pictures."""
