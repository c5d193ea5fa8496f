"""Saved games: their format, their migrations and their files."""

from shipwreck.files.saves.saved_game import SavedGame, Unsaved, is_save, new_game, new_seed

__all__ = ["SavedGame", "Unsaved", "is_save", "new_game", "new_seed"]
