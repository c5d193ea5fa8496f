"""A side's QR code, which is shown only behind its curtain."""

from functools import partial

import pygame

from shipwreck.art import theme
from shipwreck.files.writing import WriteFailed
from shipwreck.rules.events import Seat
from shipwreck.ui.campaign.context import CampaignContext
from shipwreck.ui.dialogs.basic import Dialog
from shipwreck.ui.kit.box import Box
from shipwreck.ui.kit.canvas import Canvas
from shipwreck.ui.kit.widgets import CHIP_HEIGHT, caption, chip
from shipwreck.web.invitations import join_url, qr_code

_SIZE = 300
_HELP = (
    "Put the phone on this computer's Wi-Fi. Allow Shipwreck if the firewall asks. A guest network often "
    "keeps devices apart: join both to a phone's hotspot instead."
)


def _picture(url: str, pixels: int) -> pygame.Surface:
    rows = qr_code(url)
    shades = bytes(0 if module == "1" else 255 for row in rows for module in row for _ in "RGB")
    # A whole number of pixels for each module keeps it sharp for a camera.
    return pygame.transform.scale_by(
        pygame.image.frombytes(shades, (len(rows),) * 2, "RGB"), pixels // len(rows)
    )


class PhoneCode(Dialog):
    width = 860

    def __init__(self, context: CampaignContext, urls: list[str], side: Seat) -> None:
        super().__init__(context.app, f"A phone for {context.name(side)}", "Play at this screen")
        self._seating, self._side, self._urls, self._base = context.seating, side, urls, urls[0]
        self._token, self._phones = "", 0
        self._renew(sign_out=False)

    @property
    def joined(self) -> bool:
        return len(self._seating.phones(self._side)) > self._phones

    @property
    def link(self) -> str:
        return join_url(self._base, self._token)

    def _renew(self, sign_out: bool) -> None:
        try:
            if sign_out:
                self._seating.sign_out(self._side)
            self._token, self._phones = (
                self._seating.invite(self._side),
                len(self._seating.phones(self._side)),
            )
        except WriteFailed as error:
            self.problem = str(error)

    def draw_body(self, ui: Canvas, room: Box) -> None:
        text = room.top(_SIZE + theme.XL)
        ui.picture(_picture(self.link, ui.px(_SIZE)), text.left(_SIZE, theme.XL).top(_SIZE))
        ui.paragraph(text, "Point the phone's camera at the code, open the link, and press Take this seat.")
        ui.paragraph(
            text, "It works once. A team-mate can get a code from that phone.", theme.SMALL, theme.MUTED
        )
        ui.paragraph(text, self.link, theme.SMALL, theme.BRASS)
        caption(ui, text, "If no phone arrives")
        ui.paragraph(
            text, _HELP + " Or try another address:" * (len(self._urls) > 1), theme.SMALL, theme.MUTED
        )
        if len(self._urls) > 1:
            boxes = text.top(CHIP_HEIGHT, theme.S).columns(min(4, len(self._urls)), theme.XS)
            for url, box in zip(self._urls, boxes, strict=False):
                address = url.removeprefix("http://").rpartition(":")[0]
                chip(ui, box, address, url == self._base, partial(setattr, self, "_base", url))
        if phones := self._seating.phones(self._side):
            row = text.top(CHIP_HEIGHT)
            chip(ui, row.right(170, theme.S), "Sign them all out", False, partial(self._renew, sign_out=True))
            ui.text(row, f"Joined: {', '.join(phone.name for phone in phones)}", theme.SMALL)
