"""The campaign's three levels of computer admiral."""
