"""Replaying any game from its stored events, never by running its rules again."""
