"""Views and events put into words."""
