"""Carriers, airfields and air strikes. All of it is house rules."""
