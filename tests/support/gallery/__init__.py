"""Every tour. Importing a module of tours adds them to `TOURS`."""

from tests.support.gallery import campaign, menus, solo
from tests.support.gallery.tours import TOURS

__all__ = ["TOURS", "campaign", "menus", "solo"]
