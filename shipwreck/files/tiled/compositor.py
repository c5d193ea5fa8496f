"""Draws sprites on one image, within a budget of time and memory."""

from collections.abc import Iterable, Mapping
from math import ceil, cos, floor, prod, radians, sin

from PIL import Image

from shipwreck.files.tiled.images import Colour, NoPicture, colour_of
from shipwreck.files.tiled.nodes import Node
from shipwreck.files.tiled.normalising import Layer
from shipwreck.files.tiled.sprites import Placed, Sprite
from shipwreck.rules.board import Point

_SEA = (168, 203, 220)
_MOST_SPRITE_PIXELS = 60_000_000
_MOST_WORK = 1_000_000_000
"""In pixels read or written."""
_WORK_OF_A_SPRITE = 1000


class Compositor:
    """`image` starts as the map's background, `scale` times `size`. Too much drawing raises NoPicture."""

    def __init__(self, root: Node, size: Point, scale: float, sources: Mapping[Node, Image.Image]) -> None:
        self._scale, self._sources = scale, sources
        self._work = 0.0
        self.image = Image.new("RGB", (max(1, round(size[0] * scale)), max(1, round(size[1] * scale))), _SEA)
        if colour := colour_of(root, "backgroundcolor"):
            self.image.paste(colour[:3], mask=Image.new("L", self.image.size, colour[3]))

    def draw(self, layer: Layer, sprites: Iterable[Placed]) -> None:
        tint, held = _tint(layer), 0.0
        rendered: dict[Sprite, Image.Image] = {}
        for sprite, (x, y) in sprites:
            if (image := rendered.get(sprite)) is None:
                left, top, right, bottom = sprite.part
                held += (pixels := self._pixels(sprite))
                self._spend(layer, 4 * (pixels + (right - left) * (bottom - top)), held)
                image = rendered[sprite] = self._rendered(sprite, tint)
            width, height = image.size
            self._spend(layer, _WORK_OF_A_SPRITE + width * height, held)
            corner = floor(x * self._scale - width / 2 + 0.5), floor(y * self._scale - height / 2 + 0.5)
            if -width < corner[0] < self.image.width and -height < corner[1] < self.image.height:
                self.image.paste(image, corner, image)

    def _spend(self, layer: Layer, work: float, held: float) -> None:
        self._work += work
        if self._work > _MOST_WORK or held > _MOST_SPRITE_PIXELS:
            problem = "there is too much to draw, so the chart is drawn plain. Use fewer or smaller tiles."
            raise NoPicture(layer.node.message(problem))

    def _size(self, sprite: Sprite) -> tuple[int, int]:
        """Rounded up, so that shrunken tiles leave no gaps."""
        width, height = (max(1, ceil(side * self._scale - 1e-6)) for side in sprite.size)
        return width, height

    def _pixels(self, sprite: Sprite) -> float:
        width, height = self._size(sprite)
        c, s = abs(cos(radians(sprite.degrees))), abs(sin(radians(sprite.degrees)))
        return (width * c + height * s) * (width * s + height * c)

    def _rendered(self, sprite: Sprite, tint: list[float]) -> Image.Image:
        image = self._sources[sprite.image]
        if sprite.part != (0, 0, *image.size):
            image = image.crop(sprite.part)
        image = image.resize(self._size(sprite), Image.Resampling.BILINEAR)
        if sprite.mirrored:
            image = image.transpose(Image.Transpose.FLIP_LEFT_RIGHT)
        if sprite.flipped:
            image = image.transpose(Image.Transpose.FLIP_TOP_BOTTOM)
        if sprite.degrees:
            image = image.rotate(-sprite.degrees, Image.Resampling.BILINEAR, expand=True)
        shares = [*tint[:3], tint[3] * _clamped(sprite.opacity)]
        if min(shares) < 1:
            image = image.point([round(level * share) for share in shares for level in range(256)])
        return image


def _clamped(opacity: float) -> float:
    return min(1, max(0, opacity))


def _tint(layer: Layer) -> list[float]:
    """What the layer and its groups leave of red, green, blue and alpha."""
    nodes = (*layer.groups, layer.node)
    colours: list[Colour] = [colour for node in nodes if (colour := colour_of(node, "tintcolor"))]
    tint: list[float] = [prod(colour[band] / 255 for colour in colours) for band in range(4)]
    tint[3] *= prod(_clamped(node.number("opacity", 1)) for node in nodes)
    return tint
