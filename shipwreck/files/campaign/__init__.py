"""The campaign's files."""
