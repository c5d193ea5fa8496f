"""Victory points for sinkings and missions."""
