"""The screens of the cruise."""
