"""The screens of the voyage."""
