"""The palette: every block by name, shown among its usual neighbours."""

from typing import TYPE_CHECKING

from dcworld.content.blocks import BLOCKS, OWN_GROUP, PALETTE, Block
from dcworld.editor.screens.art import design, new_block
from dcworld.editor.screens.places import Inside, TheSettings, attempt
from dcworld.term import draw
from dcworld.term.draw import Rect
from dcworld.term.mapview import picture
from dcworld.term.picker import Picker, Row
from dcworld.term.styles import DIM, GOOD, KEY, STRONG
from dcworld.term.text import pad

if TYPE_CHECKING:
    from dcworld.content.rules import Means
    from dcworld.editor.editor import Editor

_NEW = -1
_NOTES = {"land": "walk", "river": "horse, raft", "shallow": "boat", "deep": "ship", "mountain": "climb"}
_TRAVELLERS: tuple[tuple[str, Means], ...] = (
    ("On foot", "foot"), ("With rope and hooks", "climbing"), ("Horse, camel, car", "horse"), ("Raft, skiff", "raft"),
    ("Sail boat, ships", "sail-boat"), ("By air, outdoors", "magic-carpet"),
)  # fmt: skip
_LEGEND = {
    ".": "grass", "T": "forest", "~": "shallow-water", "=": "deep-water", ",": "sand", "#": "stone-wall",
    "_": "floor-tiles", ":": "gravel", "^": "mountain",
}  # fmt: skip
# In a scene, `@` is the block that is shown.
_SCENES = {
    "patch": ("~~,,......TT....", "~,,...@@@..TTT..", ",,..@@@@@@@.T...", ",...@@@@@@@@....", "......@@@@...^^."),
    "water": ("====@@@@@,,...TT", "==@@@@@@,,,....T", "=@@@@@@,,.......", "==@@@@@@@,,..T..", "====@@@@@@,,...."),
    "single": ("~~,,......TT....", "~,,........TTT..", ",,.....@:::::...", ",...T.......::..", ".....TT......:^^"),
    "bridge": ("..T....~~.......", ".......~~....T..", ":::::::@@:::::::", ".......~~.......", "...TT..~~......."),
    "wall": ("..@@@@@@@@@@@@..", "..@__________@..", "..@__________@.T", "..@@@@@__@@@@@..", "T......::......."),
    "in wall": ("..############..", "..#__________#..", "..#__________#.T", "..#####@######..", "T......:........"),
    "floor": ("..############..", "..#@@@@@@@@@@#..", "..#@@@@@@@@@@#.T", "..#####@######..", "T......:........"),
    "indoors": ("..############..", "..#__________#..", "..#____@_____#.T", "..#__________#..", "T.#####_######.."),
}


def choose_block(editor: Editor) -> None:
    if (number := pick_block(editor, editor.block)) is not None:
        editor.choose_block(number)


def pick_block(editor: Editor, current: int | None = None, title: str = "Blocks", typed: str = "") -> int | None:
    """The number of the block that the author picks or designs; None for Esc."""
    while True:
        own = [block for block in editor.tiles if block.group == OWN_GROUP]
        rows = [
            Row(block.number, block.name, _NOTES.get(block.ground, "solid"), block.group, block.look, also=block.id)
            for block in (*PALETTE, *own)
        ]
        picker = Picker(
            editor.term,
            title,
            [*rows, Row(_NEW, "+ New block of your own", always=True)],
            current=current,
            detail=lambda area, number: _draw_detail(editor, area, number),
            keys={"ctrl+e": "Edit your own", "ctrl+d": "Delete it"} if own else {},
            verb="Use",
            query=typed,
        )
        key, current = picker.run()
        typed = ""
        if key == "esc" or (key == "enter" and current != _NEW):
            return current
        if key == "enter" and (made := design(editor, new_block(editor, picker.find.text.strip()))):
            return made.number
        if current in [block.number for block in own]:
            attempt(editor, lambda: _change_own(editor, current, delete=key == "ctrl+d"))  # noqa: B023


def _change_own(editor: Editor, number: int | None, *, delete: bool) -> bool:
    from dcworld.editor.screens.opening import screen_for
    from dcworld.editor.screens.removing import release

    blocks = editor.adventure.settings.blocks
    index = next(index for index, block in enumerate(blocks) if block.number == number)
    if not delete:
        return screen_for(editor, Inside(TheSettings(editor), "blocks", index)).run()
    if not release(editor, blocks[index]):
        return False
    editor.session.set_settings(blocks=blocks[:index] + blocks[index + 1 :])
    return True


def _draw_detail(editor: Editor, area: Rect, number: int) -> None:
    term = editor.term
    if number == _NEW:
        draw.paragraph(term, area.inset(0, 1), "Design a block: its name, picture and colours, and who can cross it.")
        return
    draw_block(editor, area, number)
    if area.height >= 20:
        term.put(area.x, area.bottom - 2, "Recent, on the number keys", DIM)
        for index, recent in enumerate(editor.recent):
            x, y = area.x + 7 * (index % 5), area.bottom - 1 + index // 5
            picture(term, term.put(x, y, f"{index + 1} ", KEY), y, editor.tiles[recent].look)


def draw_block(editor: Editor, area: Rect, number: int) -> None:
    """A block's name, a scene with it, and who can cross it."""
    from dcworld.engine.gates import crosses

    term, block = editor.term, editor.tiles[number]
    term.put(area.x, area.y + 1, block.name, STRONG, area.width)
    across = min(16, (area.width - 2) // 2)
    draw.frames(term, Rect(area.x, area.y + 2, 2 * across + 2, 7))
    for y, line in enumerate(_SCENES[_scene_of(block)], area.y + 3):
        for column, letter in enumerate(line[(16 - across) // 2 :][:across]):
            picture(term, area.x + 1 + 2 * column, y, _neighbour(block, letter).look)
    for y, (who, means) in enumerate(_TRAVELLERS, area.y + 10):
        can = crosses(means, block.ground, True)
        if y <= area.bottom:
            x = term.put(area.x, y, pad(who, min(20, area.width - 4)) + " ", DIM)
            term.put(x, y, "yes" if can else "no", GOOD if can else DIM)


def _neighbour(block: Block, letter: str) -> Block:
    if letter == "#" and "brick" in block.id:
        return BLOCKS["brick-wall"]
    return BLOCKS[_LEGEND[letter]] if letter in _LEGEND else block


def _scene_of(block: Block) -> str:
    if block.group == "Building":
        whole_wall = block.id in ("stone-wall", "brick-wall") or "fence" in block.id
        return (
            "floor"
            if "floor" in block.id
            else "wall"
            if whole_wall
            else "indoors"
            if "ladder" in block.id
            else "in wall"
        )
    if block.ground in ("river", "shallow", "deep"):
        return "water"
    return {"Water": "bridge", "Places": "single", "Furniture": "indoors"}.get(block.group, "patch")
