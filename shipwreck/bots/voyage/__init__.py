"""Computer navigators."""
