"""Changing a campaign scenario in the window."""
