"""The sheet on which a map's tiles and images are composed."""

from collections.abc import Iterable, Mapping
from math import ceil, cos, floor, prod, radians, sin

from PIL import Image

from shipwreck.files.tiled.images import Colour, NoPicture, colour_of
from shipwreck.files.tiled.layers import Layer
from shipwreck.files.tiled.nodes import Node
from shipwreck.files.tiled.stamps import Placed, Stamp
from shipwreck.rules.board import Point

_SEA = (168, 203, 220)
_MOST_SPRITE_PIXELS = 60_000_000
_MOST_WORK = 1_000_000_000
"""In pixels read or written."""
_WORK_OF_A_STAMP = 1000


class Canvas:
    def __init__(self, root: Node, size: Point, scale: float, images: Mapping[Node, Image.Image]) -> None:
        self._scale, self._images = scale, images
        self._work = 0.0
        self.sheet = Image.new("RGB", (max(1, round(size[0] * scale)), max(1, round(size[1] * scale))), _SEA)
        if colour := colour_of(root, "backgroundcolor"):
            self.sheet.paste(colour[:3], mask=Image.new("L", self.sheet.size, colour[3]))

    def draw(self, layer: Layer, stamps: Iterable[Placed]) -> None:
        tint, held = _tint(layer), 0.0
        sprites: dict[Stamp, Image.Image] = {}
        for stamp, (x, y) in stamps:
            if (sprite := sprites.get(stamp)) is None:
                left, top, right, bottom = stamp.part
                held += (pixels := self._pixels(stamp))
                self._spend(layer, 4 * (pixels + (right - left) * (bottom - top)), held)
                sprite = sprites[stamp] = self._sprite(stamp, tint)
            width, height = sprite.size
            self._spend(layer, _WORK_OF_A_STAMP + width * height, held)
            corner = floor(x * self._scale - width / 2 + 0.5), floor(y * self._scale - height / 2 + 0.5)
            if -width < corner[0] < self.sheet.width and -height < corner[1] < self.sheet.height:
                self.sheet.paste(sprite, corner, sprite)

    def _spend(self, layer: Layer, work: float, held: float) -> None:
        self._work += work
        if self._work > _MOST_WORK or held > _MOST_SPRITE_PIXELS:
            raise NoPicture(
                layer.node.remark(
                    "there is too much to draw, so the chart is drawn plain. Use fewer or smaller tiles."
                )
            )

    def _size(self, stamp: Stamp) -> tuple[int, int]:
        """Rounded up, so that shrunken tiles leave no gaps."""
        width, height = (max(1, ceil(side * self._scale - 1e-6)) for side in stamp.size)
        return width, height

    def _pixels(self, stamp: Stamp) -> float:
        width, height = self._size(stamp)
        c, s = abs(cos(radians(stamp.degrees))), abs(sin(radians(stamp.degrees)))
        return (width * c + height * s) * (width * s + height * c)

    def _sprite(self, stamp: Stamp, tint: list[float]) -> Image.Image:
        sprite = self._images[stamp.image]
        if stamp.part != (0, 0, *sprite.size):
            sprite = sprite.crop(stamp.part)
        sprite = sprite.resize(self._size(stamp), Image.Resampling.BILINEAR)
        if stamp.mirrored:
            sprite = sprite.transpose(Image.Transpose.FLIP_LEFT_RIGHT)
        if stamp.flipped:
            sprite = sprite.transpose(Image.Transpose.FLIP_TOP_BOTTOM)
        if stamp.degrees:
            sprite = sprite.rotate(-stamp.degrees, Image.Resampling.BILINEAR, expand=True)
        shares = [*tint[:3], tint[3] * _share(stamp.opacity)]
        if min(shares) < 1:
            sprite = sprite.point([round(level * share) for share in shares for level in range(256)])
        return sprite


def _share(opacity: float) -> float:
    return min(1, max(0, opacity))


def _tint(layer: Layer) -> list[float]:
    """What the layer and its groups leave of red, green, blue and alpha."""
    nodes = (*layer.groups, layer.node)
    colours: list[Colour] = [colour for node in nodes if (colour := colour_of(node, "tintcolor"))]
    tint: list[float] = [prod(colour[band] / 255 for colour in colours) for band in range(4)]
    tint[3] *= prod(_share(node.number("opacity", 1)) for node in nodes)
    return tint
