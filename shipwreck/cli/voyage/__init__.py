"""The voyage's own commands."""
