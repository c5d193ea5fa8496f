"""Everything on disk: maps, scenarios, saves and settings."""
