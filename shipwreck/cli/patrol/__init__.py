"""The patrol's own commands."""
