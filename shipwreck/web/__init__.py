"""The campaign in a browser: each side on its own phone. It is a client of the play layer."""
