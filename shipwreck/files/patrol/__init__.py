"""The patrol's files."""
