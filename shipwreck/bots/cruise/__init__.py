"""Computer commodores."""
