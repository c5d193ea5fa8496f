"""Dialogs and pages that open over any screen."""
