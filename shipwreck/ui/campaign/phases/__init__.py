"""A turn's movement, explained: the chart, the timeline and the verdict."""
