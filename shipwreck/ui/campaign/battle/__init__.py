"""The screens of a battle, on the tabletop or by the built-in rules."""
