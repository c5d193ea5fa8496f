"""The captain's game: his choices in an attack, round the published rolls."""
