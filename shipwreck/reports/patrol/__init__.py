"""The patrol put into words and pictures."""
