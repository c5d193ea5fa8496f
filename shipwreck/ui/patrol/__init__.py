"""The screens of the patrol."""
