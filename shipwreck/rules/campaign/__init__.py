"""The double-blind matchbox campaign."""
