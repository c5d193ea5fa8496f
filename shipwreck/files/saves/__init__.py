"""Saved games: their format, their migrations and their files."""
