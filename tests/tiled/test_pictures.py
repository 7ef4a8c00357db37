import pytest
from PIL import Image, ImageChops, ImageDraw

from dcformats import BLOCK_IDS, Adventure, Character, OwnBlock, World
from dcworld.content.blocks import PALETTE
from dcworld.exchange.picture import export_world
from dcworld.exchange.picture.drawing import draw_world
from dcworld.terrain.generators import generate
from tests.tiled.making import read, row

PAINTS = ["blue", "yellow", "lime", "darkgreen", "grey", "black"]
BLOCKS = "deep-water sand grass forest mountain stone-wall"


def stripes(cell=1):
    image = Image.new("RGB", (20 * cell, 12 * cell), "blue")
    for x, paint in enumerate(PAINTS):
        image.paste(paint, (x * cell, 0, (x + 1) * cell, image.height))
    return image


def saved(image, path, **options):
    image.save(path, **options)
    return path


def drawing(world):
    return draw_world(Adventure(), world).convert("RGB")


@pytest.mark.parametrize("ending", ["png", "BMP", "gif", "webp"])
@pytest.mark.parametrize("cell", [1, 8])
def test_a_pixel_or_a_cell_is_a_block(tmp_path, ending, cell):
    imported = read(saved(stripes(cell), tmp_path / f"isle.{ending}", lossless=True))
    assert (row(imported, 6), imported.world.width, imported.world.height) == (BLOCKS, 20, 12)
    assert imported.world.name == "isle"


def test_a_jpeg_on_its_side_with_a_cell_size(tmp_path):
    exif = Image.Exif()
    exif[0x112] = 6
    path = saved(stripes(16).rotate(90, expand=True), tmp_path / "photo.jpg", exif=exif)
    assert row(read(path, cell=16), 6) == BLOCKS


@pytest.mark.parametrize("paper", [(255, 255, 255, 255), (0, 0, 0, 0)], ids=["white", "clear"])
def test_unpainted_paper_is_sea(tmp_path, paper):
    image = Image.new("RGBA", (40, 30), paper)
    ImageDraw.Draw(image).ellipse((1, 1, 38, 28), "#22b14c")
    imported = read(saved(image, tmp_path / "a.png"))
    assert row(imported, 2, y=15) == "deep-water grass"


@pytest.mark.parametrize(
    ("paint", "block"),
    [("royalblue", "shallow-water"), ("lightblue", "river-water"), ("olive", "swamp"), ("saddlebrown", "gravel"),
     ("silver", "mountain"), ("red", "brick-wall"), ("pink", "floor-tiles-3"), ("#38cbab", "grass")],
)  # fmt: skip
def test_everyday_paints(tmp_path, paint, block):
    assert row(read(saved(Image.new("RGB", (20, 12), paint), tmp_path / "a.png")), 1) == block


def test_as_chooses_for_a_colour(tmp_path):
    path = saved(stripes(), tmp_path / "a.png")
    assert row(read(path, "yellow=hut", "#00ff00=swamp", "0000ff=sand")) == "sand hut swamp"


def test_a_picture_too_large_for_a_world_is_shrunk(tmp_path):
    image = Image.new("RGB", (2001, 300), "blue")
    ImageDraw.Draw(image).ellipse((0, 0, 2000, 299), "lime")
    imported = read(saved(image, tmp_path / "a.png"))
    assert (imported.world.width, imported.world.height, row(imported, 2, y=50)) == (667, 100, "grass grass")


def test_a_drawn_world_reads_back_as_much_the_same(tmp_path):
    adventure = Adventure()
    world = adventure.worlds.add(World(width=60, height=36, map=generate("continent", 60, 36, 1).blocks))
    export_world(adventure, 0, tmp_path / "a.png", force=False)
    again = read(tmp_path / "a.png").world
    assert (again.width, again.height) == (60, 36)
    assert sum(old == new for old, new in zip(world.map, again.map, strict=True)) > 0.8 * len(world.map)


def test_every_block_has_a_drawing_of_its_own():
    blocks = [block.id for block in PALETTE if "hidden" not in block.id]
    drawings = {drawing(World.blank(0, block=id)).crop((64, 64, 96, 96)).tobytes() for id in blocks}
    assert len(drawings) == len(blocks) == len(BLOCK_IDS) - 2


def test_a_drawing_gives_no_secret_away():
    plain, secret = World.blank(0, block="stone-wall"), World.blank(0, block="stone-wall")
    secret.set_block(3, 3, "stone-hidden-door")
    secret.characters = [Character(at=(5, 5), hidden=True)]
    assert drawing(plain) == drawing(secret)
    secret.characters = [Character(at=(5, 5))]
    assert drawing(plain).crop((160, 160, 192, 192)) != drawing(secret).crop((160, 160, 192, 192))


@pytest.mark.parametrize(("ground", "thing"), [("sand", "hut"), ("floor-tiles-3", "chair")])
def test_a_thing_stands_on_the_ground_around_it(ground, thing):
    bare, world = World.blank(0, block=ground), World.blank(0, block=ground)
    world.set_block(5, 5, thing)
    left, top, right, bottom = (
        ImageChops.difference(drawing(bare), drawing(world)).point([0] * 9 + [1] * 247 + [0] * 512).getbbox()
    )
    assert 160 < left < right < 192
    assert 160 < top < bottom < 192


@pytest.mark.parametrize(("width", "pixels"), [(18, 576), (100, 1600), (400, 3200), (1000, 4000)])
def test_the_size_of_a_drawing_follows_the_world(tmp_path, width, pixels):
    adventure = Adventure()
    adventure.settings.blocks = [OwnBlock(number=96, glyph="é漢", paper=196)]
    adventure.worlds.add(World.blank(0, width, 11, 96))
    export_world(adventure, 0, tmp_path / "a.png", force=False)
    with Image.open(tmp_path / "a.png") as image:
        red, green, _ = image.convert("RGB").getpixel((0, 0))
        assert (image.width, red > 200 > green) == (pixels, True)
