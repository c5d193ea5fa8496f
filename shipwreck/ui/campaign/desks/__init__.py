"""A side's private screens: its set-up, air patrol, plot and re-plot."""
