"""The campaign put into words."""
