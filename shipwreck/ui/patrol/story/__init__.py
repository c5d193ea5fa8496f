"""The screens of one boat's story."""
