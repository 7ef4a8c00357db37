"""The commands of this package."""

from dcworld.editor.command import Command

# fmt: off
COMMANDS: tuple[Command, ...] = (
    Command("overview", "m", "tools.overview:show", "See the whole world, and jump by it", "Moving"),
    Command("jump", "j", "tools.jumping:jump", "Go to a square, a door or a world by number", "Moving"),
    Command("click", "click", "tools.mouse:click", "Put the cursor there", "Moving", listed=False),
    Command("wheel", "wheel-up wheel-down", "tools.mouse:scroll", "Scroll the map", "Moving", listed=False),

    Command("shape", "h", "tools.shapes:last_shape", "Draw a line, box or ellipse from here", "Drawing"),
    Command("line", "", "tools.shapes:line", "Draw a line from here", "Drawing"),
    Command("box", "", "tools.shapes:box", "Draw the outline of a box", "Drawing"),
    Command("filled box", "", "tools.shapes:filled_box", "Draw a filled box", "Drawing"),
    Command("ellipse", "", "tools.shapes:ellipse", "Draw the outline of an ellipse", "Drawing"),
    Command("filled ellipse", "", "tools.shapes:filled_ellipse", "Draw a filled ellipse", "Drawing"),
    Command("larger brush", "> .", "tools.painting:larger_brush", "Make the brush larger", "Drawing"),
    Command("smaller brush", "< ,", "tools.painting:smaller_brush", "Make the brush smaller", "Drawing"),
    Command("scatter", "", "tools.scattering:scatter", "Sprinkle the current block over an area", "Drawing"),
    Command("replace", "", "tools.replacing:replace_block", "Replace one block by another", "Drawing"),
    Command("drag", "drag", "tools.mouse:drag", "Draw with the mouse", "Drawing", listed=False),
    Command("right click", "right-click", "tools.mouse:grab", "Take the block there", "Drawing", listed=False),

    Command("pick up", "z", "tools.floating:pick_up", "Pick up what is here, to move or duplicate it", "Things"),
    Command("duplicate", "", "tools.floating:duplicate", "Put down a copy of what is here", "Things"),

    Command("select", "v", "tools.selecting:select", "Select a rectangle, to fill, copy, move or turn", "Tools"),
    Command("select all", "ctrl+a", "tools.selecting:select_all", "Select the whole world", "Tools"),
    Command("fill", "", "tools.selecting:fill", "Fill the selection with the current block", "Tools"),
    Command("copy", "y", "tools.selecting:copy", "Copy the selection, with what stands on it", "Tools"),
    Command("cut", "ctrl+x", "tools.selecting:cut", "Cut the selection, with what stands on it", "Tools"),
    Command("paste", "ctrl+v", "tools.floating:paste", "Paste, in this world or any other", "Tools"),
    Command("move selection", "", "tools.selecting:move", "Move the selection", "Tools"),
    Command("mirror", "", "tools.selecting:mirror", "Flip the selection left to right", "Tools"),
    Command("flip", "", "tools.selecting:flip", "Flip the selection upside down", "Tools"),
    Command("rotate", "", "tools.selecting:rotate", "Turn the selection a quarter clockwise", "Tools"),
    Command("stamps", "n", "tools.stamps:stamps", "Place a stamp, or keep the selection as one", "Tools"),
    Command("generate", "ctrl+g", "tools.generating:generate", "Make a continent, dungeon, cave, maze or town",
            "Tools"),

    Command("import", "", "tools.exchanging:import_world", "Read a Tiled map or a picture as a world", "Files"),
    Command("export", "", "tools.exchanging:export_world", "Write this world as a Tiled map or a picture", "Files",
            leaves=True),
)
# fmt: on
