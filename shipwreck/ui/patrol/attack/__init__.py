"""The parts of the attack screen."""
