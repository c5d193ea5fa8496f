"""The voyage put into words and pictures."""
