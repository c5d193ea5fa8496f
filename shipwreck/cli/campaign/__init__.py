"""The campaign's own commands."""
