"""The trials that `tools/faults.py` runs in full, and the test suite in part."""
