"""Charts: the camera, the printed sheet in its tiles, and the marks made on it."""
