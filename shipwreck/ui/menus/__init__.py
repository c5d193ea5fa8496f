"""The screens outside any game."""
