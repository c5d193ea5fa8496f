"""Built-in battles: house rules for players with no miniatures."""
