"""How movement works: short scenes that the player can change and run again."""
