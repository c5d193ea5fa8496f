"""The screens of the campaign."""
