"""Small maps with tiles and images of their own."""

from base64 import b64decode
from io import BytesIO
from pathlib import Path

from PIL import Image

from shipwreck.files.tiled import LoadedMap, load_map

SEA, BLACK = (168, 203, 220), (0, 0, 0)
RED, GREEN, BLUE, YELLOW = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 0)
SQUARE = 'orientation="orthogonal"'
HEX = 'orientation="hexagonal" hexsidelength="16" staggeraxis="{}" staggerindex="{}"'
TILESET = (
    '<tileset firstgid="1" tilewidth="32" tileheight="32" margin="2" spacing="4" tilecount="2" columns="2">'
    '<image source="art\\tiles.png" width="72" height="36"/>'
    '<tile id="1"><properties><property name="terrain" value="land"/></properties></tile></tileset>'
)
SCAN = '<imagelayer><image source="art/tiles.png"/></imagelayer>'


def layer(*cells: int, attributes: str = "") -> str:
    numbers = ",".join(map(str, [*cells, *[0] * 12][:12]))
    return f'<layer width="4" height="3" {attributes}><data encoding="csv">{numbers}</data></layer>'


def write(folder: Path, body: str, grid: str = SQUARE, tileset: str = TILESET) -> Path:
    """Four spaces by three. Tile 1 is red and green over blue and yellow; tile 2 is black."""
    sheet = Image.new("RGB", (72, 36), "magenta")
    for n, colour in enumerate((RED, GREEN, BLUE, YELLOW)):
        x, y = 2 + 16 * (n % 2), 2 + 16 * (n // 2)
        sheet.paste(colour, (x, y, x + 16, y + 16))
    sheet.paste(BLACK, (38, 2, 70, 34))
    (folder / "art").mkdir(exist_ok=True)
    sheet.save(folder / "art/tiles.png")
    size = 'width="4" height="3" tilewidth="32" tileheight="32"'
    (folder / "own.tmx").write_text(
        f'<map version="1.8" {grid} {size}>{tileset}{body}</map>', encoding="utf-8"
    )
    return folder / "own.tmx"


def load(folder: Path, body: str, grid: str = SQUARE, tileset: str = TILESET) -> LoadedMap:
    return load_map(write(folder, body, grid, tileset))


def picture_of(loaded: LoadedMap) -> Image.Image:
    return Image.open(BytesIO(b64decode(loaded.board.picture))).convert("RGB")
