"""The rules of every game. Pure: no files, clocks, screens or global random state."""
