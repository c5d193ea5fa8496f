"""What every PDF is laid out with."""
