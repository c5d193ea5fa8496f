"""A battle from contact to repairs, on the tabletop or by the built-in rules in `combat`."""
