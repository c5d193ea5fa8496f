"""The solo submarine patrol."""
