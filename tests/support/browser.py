"""Emulated phones in Chromium, under a plain-HTTP host name, worked by taps."""

import os
import re
import shutil
from contextlib import contextmanager
from pathlib import Path

import pytest

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
needs_chromium = pytest.mark.skipif(not CHROMIUM, reason="Chromium is not installed")
HOST = "table.test"
"""Unlike 127.0.0.1, it is no secure context, and so lacks what a real phone would."""
SIZES = {"small": (360, 640), "phone": (390, 844), "tablet": (820, 1180)}

_ON_SCREEN = """([x, y]) => {
  const at = new DOMPoint(x, y).matrixTransform(document.querySelector("#chart svg").getScreenCTM());
  return [at.x, at.y, document.elementFromPoint(at.x, at.y)?.closest("#chart svg") != null];
}"""
_BADLY_LAID_OUT = """() => [...document.querySelectorAll("button, input, header, footer")].filter((each) => {
  const box = each.getBoundingClientRect();
  const small = each.matches("button, input") && Math.min(box.width, box.height) < 43.5;
  const lost = box.right > innerWidth + 1 || (!each.closest("#panel, #door") && box.bottom > innerHeight + 1);
  return box.width && (small || lost);
}).map((each) => each.outerHTML)"""


class Phone:
    def __init__(self, browser, size):
        viewport = dict(zip(("width", "height"), SIZES[size], strict=True))
        self.context = browser.new_context(viewport=viewport, is_mobile=True, has_touch=True)
        self.page, self.errors, self._size = self.context.new_page(), [], viewport
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))

    def join(self, link, name=""):
        self.page.goto(link.replace("127.0.0.1", HOST))
        self.page.get_by_label("Your name").fill(name)
        self.look("joining")
        self.page.get_by_role("button", name="Take this seat").tap()
        self.page.locator("#asked").wait_for()
        return self

    def saved(self):
        self.page.locator("output", has_text="Saved").filter(has_not_text="Offline").wait_for()
        return self

    def asked(self, title):
        self.page.locator("#asked", has_text=title).wait_for()
        self.look(title)
        return self

    def press(self, *labels):
        for label in labels:
            self.page.get_by_role("button", name=re.compile(f"^{label}")).first.tap()
            self.saved()
        return self

    def tap(self, *points):
        for point in points:
            while not (at := self.page.evaluate(_ON_SCREEN, point))[2]:
                self.page.get_by_label("Zoom out").tap()
            self.page.touchscreen.tap(*at[:2])
            self.saved()
        return self

    def look(self, title):
        """Checks the layout. With `SHIPWRECK_GALLERY` set, does so at every size, and saves the pictures."""
        assert self.page.evaluate(_BADLY_LAID_OUT) == []
        if folder := os.environ.get("SHIPWRECK_GALLERY"):
            for name, size in SIZES.items():
                for way, (width, height) in {"upright": size, "sideways": size[::-1]}.items():
                    self.page.set_viewport_size({"width": width, "height": height})
                    self.page.screenshot(path=Path(folder, f"phone-{name}-{way}-{title}.png"))
                    assert self.page.evaluate(_BADLY_LAID_OUT) == []
            self.page.set_viewport_size(self._size)
            self.page.screenshot()


@contextmanager
def phones(*sizes):
    from playwright.sync_api import sync_playwright

    rules = f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=[rules, "--no-proxy-server"])
        opened = [Phone(browser, size) for size in sizes]
        yield opened
        assert [error for phone in opened for error in phone.errors] == []
