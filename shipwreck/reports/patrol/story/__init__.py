"""One boat's story in words."""
