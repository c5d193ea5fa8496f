"""Laying out a screen by cutting pieces off a rectangle."""

from attrs import define


@define
class Box:
    """A rectangle in points. Cutting a piece off one side shrinks it in place, by the piece and a gap."""

    x: float
    y: float
    w: float
    h: float

    @property
    def centre(self) -> tuple[float, float]:
        return self.x + self.w / 2, self.y + self.h / 2

    def top(self, height: float, gap: float = 0) -> "Box":
        piece = Box(self.x, self.y, self.w, height)
        self.y += height + gap
        self.h -= height + gap
        return piece

    def bottom(self, height: float, gap: float = 0) -> "Box":
        piece = Box(self.x, self.y + self.h - height, self.w, height)
        self.h -= height + gap
        return piece

    def left(self, width: float, gap: float = 0) -> "Box":
        piece = Box(self.x, self.y, width, self.h)
        self.x += width + gap
        self.w -= width + gap
        return piece

    def right(self, width: float, gap: float = 0) -> "Box":
        piece = Box(self.x + self.w - width, self.y, width, self.h)
        self.w -= width + gap
        return piece

    def inset(self, across: float = 0, down: float | None = None) -> "Box":
        """A smaller box with the same centre; with no arguments, a copy."""
        down = across if down is None else down
        return Box(self.x + across, self.y + down, self.w - 2 * across, self.h - 2 * down)

    def centred(self, width: float, height: float) -> "Box":
        return self.inset(max(0, self.w - width) / 2, max(0, self.h - height) / 2)

    def columns(self, count: int, gap: float = 0) -> list["Box"]:
        rest = self.inset()
        return [rest.left((self.w - gap * (count - 1)) / count, gap) for _ in range(count)]
