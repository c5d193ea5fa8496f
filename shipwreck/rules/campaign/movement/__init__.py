"""Initiative, the steps of each phase, and contact between groups."""
