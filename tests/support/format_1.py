"""The files that release 0.1.0 wrote. `tests/data/format-1/README.md` describes them."""

import gzip
from pathlib import Path

KEPT = Path(__file__).parents[1] / "data" / "format-1"
_FILES = {path.name.partition(".")[0]: path for path in [*KEPT.glob("*.json"), *KEPT.glob("*.json.gz")]}
SAVES = sorted(_FILES.keys() - {"settings"})


def bytes_of(name):
    data = _FILES[name].read_bytes()
    return gzip.decompress(data) if _FILES[name].suffix == ".gz" else data


def copy_of(name, folder):
    (path := folder / f"{name}.json").write_bytes(bytes_of(name))
    return path
