"""Small maps and pictures, and the real Tiled."""

import os
import shutil
import subprocess

import pytest
from PIL import Image

from dcformats import BLOCK_IDS, Adventure
from dcworld.exchange.importing import read_world

needs_tiled = pytest.mark.skipif(not shutil.which("tiled"), reason="Tiled is not installed")


def run_tiled(source, target):
    """Have Tiled open a map and save it again, as TMX or JSON by the ending."""
    kind = "tmx" if target.suffix == ".tmx" else "json"
    env = os.environ | {"QT_QPA_PLATFORM": "offscreen"}
    subprocess.run(
        ["tiled", "--export-map", kind, source, target], env=env, capture_output=True, timeout=120, check=True
    )
    return target


def layer(*rows, name="ground", extra="", inner=""):
    size = f'width="{rows[0].count(",") + 1}" height="{len(rows)}"'
    return f'<layer name="{name}" {size} {extra}>{inner}<data encoding="csv">{",".join(rows)}</data></layer>'


def prop(name, value, type="string"):
    return f'<properties><property name="{name}" type="{type}" value="{value}"/></properties>'


def named_tiles(*names):
    tiles = "".join(f'<tile id="{id}" type="{name}"/>' for id, name in enumerate(names))
    return f'<tileset firstgid="1" name="set" tilewidth="8" tileheight="8">{tiles}</tileset>'


def painted_tiles(folder, *colours, inner=""):
    sheet = Image.new("RGBA", (8 * len(colours), 8))
    for place, colour in enumerate(colours):
        sheet.paste(colour, (8 * place, 0, 8 * place + 8, 8))
    sheet.save(folder / "tiles.png")
    return f'<tileset firstgid="1" name="set" tilewidth="8" tileheight="8"><image source="tiles.png"/>{inner}</tileset>'


def map_text(*parts, **attributes):
    attributes = {"orientation": "orthogonal", "width": 3, "height": 1, "tilewidth": 8, "tileheight": 8} | attributes
    return f"<map {' '.join(f'{key}="{value}"' for key, value in attributes.items())}>{''.join(parts)}</map>"


def write_map(folder, *parts, **attributes):
    (folder / "map.tmx").write_text(map_text(*parts, **attributes), encoding="utf-8")
    return folder / "map.tmx"


def read(path, *choices, into=None, number=0, **options):
    return read_world(path, into or Adventure(), number, choices, **options)


def row(imported, count=3, y=0):
    return " ".join(BLOCK_IDS[imported.world.block_at(x, y)] for x in range(count))
