"""Asking which encoding a file was saved in, by showing how its words read in each."""

import re
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from shipwreck.art import theme
from shipwreck.files.reading import MEGABYTE, decode_text, read_bytes
from shipwreck.rules.errors import BadFile
from shipwreck.ui.app import App
from shipwreck.ui.dialogs.basic import Dialog
from shipwreck.ui.kit.box import Box
from shipwreck.ui.kit.canvas import Canvas, Control
from shipwreck.ui.kit.widgets import BUTTON_HEIGHT, titled

ENCODINGS = {
    "windows-1252": "Western European",
    "windows-1251": "Cyrillic",
    "windows-1250": "Central European",
    "macintosh": "Western, on a Mac",
    "windows-1253": "Greek",
    "windows-1254": "Turkish",
    "windows-1257": "Baltic",
    "windows-1255": "Hebrew",
    "windows-1256": "Arabic",
    "windows-874": "Thai",
    "windows-1258": "Vietnamese",
    "shift_jis": "Japanese",
    "gb18030": "Simplified Chinese",
    "big5": "Traditional Chinese",
    "euc-kr": "Korean",
}
_WORD = re.compile(r"[^\x00-@\[-`{-\x7f]+")
_SAMPLE_WORDS = 4


class EncodingChoice(Dialog):
    """Offers each encoding in which the whole file can be read. `then` is given the name of one."""

    width = 640

    def __init__(self, app: App, path: Path, then: Callable[[str], object], note: str = "") -> None:
        super().__init__(app, f"Which of these reads rightly in {path.name}?")
        self._then, self._note = then, note
        self._samples: dict[str, str] = {}
        for encoding in ENCODINGS:
            with suppress(BadFile):
                text = decode_text(path, read_bytes(path, 16 * MEGABYTE), encoding)
                words = dict.fromkeys(word for word in _WORD.findall(text) if not word.isascii())
                self._samples[encoding] = ", ".join(list(words)[:_SAMPLE_WORDS])

    def draw_body(self, ui: Canvas, room: Box) -> None:
        about = f"The file is not in UTF-8, and does not say which alphabet it uses. {self._note}"
        ui.paragraph(room, about.strip(), gap=theme.M)
        for encoding, sample in self._samples.items():
            box, label = room.top(BUTTON_HEIGHT, theme.XS), ENCODINGS[encoding]
            choose = partial(self.attempt, partial(self._then, encoding))
            lit = ui.is_hovered(ui.add(Control(label, box, choose)))
            ui.fill(box, theme.HOVER if lit else theme.RAISED)
            titled(ui, box.inset(theme.M, 0), sample, label, theme.BODY, theme.TEXT, theme.MUTED)
        ui.paragraph(room, "If none does, save the file again as UTF-8.", colour=theme.MUTED)
