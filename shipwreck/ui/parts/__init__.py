"""Pieces that many screens draw: the top bar, a chart, the dice tray and the log."""
