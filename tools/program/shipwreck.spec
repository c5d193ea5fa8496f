"""PyInstaller's recipe: one folder, with a program for the window and one for the commands."""

import platform
import shutil
from pathlib import Path

import pygame
from PyInstaller.utils.hooks import collect_data_files, collect_submodules, copy_metadata

from shipwreck import __version__
from shipwreck.art import backdrops
from shipwreck.art.font_files import FILES
from shipwreck.files.shipped import ASSETS, MAPS

icon = Path(workpath, "icon.png")
pygame.image.save(backdrops.icon(256), icon)

found = Analysis(
    ["entry.py"],
    # Games and commands are imported by name.
    hiddenimports=collect_submodules("shipwreck"),
    datas=[
        (ASSETS, "shipwreck/assets"),
        (MAPS, "shipwreck/maps"),
        *((font, Path(*font.parts[-3:-1])) for font in FILES.values()),
        *collect_data_files("shipwreck"),
        # These hold the libraries' licences.
        *copy_metadata("shipwreck", recursive=True),
    ],
    # The libraries can use these, and we do not.
    excludes=["hypothesis", "mypy", "numpy", "pkg_resources", "pytest", "setuptools", "tkinter"],
)
modules = PYZ(found.pure)
programs = [
    EXE(modules, found.scripts, exclude_binaries=True, name=name, console=console, icon=str(icon))
    for name, console in {"Play Shipwreck": False, "shipwreck": True}.items()
]
COLLECT(*programs, found.binaries, found.datas, name="Shipwreck")

name = f"Shipwreck-{__version__}-{platform.system()}-{platform.machine()}"
print("Built", shutil.make_archive(str(Path(DISTPATH, name)), "zip", DISTPATH, "Shipwreck"))
