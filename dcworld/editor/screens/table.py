"""The commands of this package."""

from dcworld.editor.command import Command

# fmt: off
COMMANDS: tuple[Command, ...] = (
    Command("palette", "b f4", "screens.palette:choose_block", "Choose a block by name", "Drawing", bar="Blocks"),
    Command("own blocks", "", "screens.texts:edit_own_blocks", "Design blocks of your own", "Drawing"),
    Command("doors", "d f7", "screens.doors:list_doors", "List this world's doors", "Doors"),
    Command("character", "c", "screens.opening:character_here", "Create or edit the character here", "Things",
            bar="Character"),
    Command("object", "i", "screens.opening:object_here", "Create or edit the object here", "Things", bar="Object"),
    Command("another object", "", "screens.opening:another_object_here", "Put one more object here", "Things"),
    Command("statistics", "s", "screens.stats:list_stats", "List the statistics records", "Things"),
    Command("own pictures", "", "screens.texts:edit_own_pictures", "Design object and creature pictures", "Things"),
    Command("world", "w f2", "screens.world:edit_world", "Edit this world's name, type, size and more", "Worlds",
            bar="World"),
    Command("texts", "t", "screens.texts:list_texts", "List texts, hints, introduction and ending", "Story"),
    Command("title", "", "screens.texts:edit_title", "Name the adventure", "Story"),
    Command("introduction", "", "screens.texts:edit_intro", "Write the introduction", "Story"),
    Command("ending", "", "screens.texts:edit_ending", "Write the ending", "Story"),
    Command("hints", "", "screens.texts:edit_hints", "Write the hints that bartenders tell", "Story"),
    Command("trigger", "a", "screens.triggers:triggers_here", "Add or edit a trigger here, or on what stands here",
            "Story"),
)
# fmt: on
