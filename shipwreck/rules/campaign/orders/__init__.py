"""What a side orders for a turn: plots, splits and merges, and the re-plot."""
