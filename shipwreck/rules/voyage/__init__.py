"""The voyage: a fleet crosses sea zones from port to port."""
