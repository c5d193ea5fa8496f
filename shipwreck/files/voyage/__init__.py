"""The voyage's files."""
