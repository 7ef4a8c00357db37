"""Triggers to start from. Each asks only what it cannot guess, and ends on the screen of what it has made."""

from collections import Counter
from copy import replace
from typing import TYPE_CHECKING

from dcformats import BLOCK_NUMBERS, Character, Condition, Door, Effect, Item, Trigger
from dcworld.editor import doors
from dcworld.editor.history import Square
from dcworld.editor.naming import name_of
from dcworld.editor.screens.codes import place_key
from dcworld.editor.screens.directory import new_thing_on_map, pick_thing
from dcworld.editor.screens.doors import door_form
from dcworld.editor.screens.opening import create, screen_for
from dcworld.editor.screens.places import Inside, on_map
from dcworld.editor.screens.squares import pick_square

if TYPE_CHECKING:
    from dcworld.editor.editor import Editor

_FIXED = 998


def _say(text: str) -> Effect:
    return Effect(do="say", text=text)


def _open_around(editor: Editor, at: Square) -> list[Square]:
    world, (x, y) = editor.world, at
    around = [square for square in ((x, y + 1), (x - 1, y), (x + 1, y), (x, y - 1)) if world.contains(*square)]
    return [square for square in around if editor.tiles[world.block_at(*square)].ground == "land"]


def _wall_up(editor: Editor, at: Square, block: str) -> Effect:
    """Shut a square, unless it is shut already. Returns the effect that opens it."""
    world = editor.world
    was = world.block_at(*at)
    if editor.tiles[was].ground == "land":
        editor.session.paint(editor.number, {at: BLOCK_NUMBERS[block]})
        return Effect(do="change-block", at=at, block=was)
    floors = Counter(world.block_at(*square) for square in _open_around(editor, at))
    floor = floors.most_common(1)[0][0] if floors else BLOCK_NUMBERS["floor-tiles"]
    return Effect(do="change-block", at=at, block=floor)


def gate(editor: Editor) -> bool:
    at = editor.cursor
    if door := next((thing for thing in editor.here() if isinstance(thing, Door)), None):
        return locked_door(editor, door)
    start = (_open_around(editor, at) or [at])[0]
    front = pick_square(editor, "Where does the party stand to open the gate?", editor.number, start)
    if front is None or not (key := place_key(editor, editor.number, "Gate key")):
        return False
    # A locked door block would open to any key of code 0, so the gate is bars, and its trigger the lock.
    opens = _wall_up(editor, at, "fence-horizontal")
    editor.session.paint(editor.number, {at: BLOCK_NUMBERS["fence-horizontal"]})
    trigger = Trigger(
        name="Gate",
        when="step",
        at=front,
        only_if=(Condition(test="item", item=key.id),),
        then=(_say("The key turns, and the gate swings open."), Effect(do="take-item", item=key.id), opens),
        otherwise=(_say("The gate is locked. It has a key of its own, somewhere."),),
    )
    return bool(create(editor, trigger))


def secret_passage(editor: Editor) -> bool:
    then = (_say("A stone gives way, and a passage opens."), _wall_up(editor, editor.cursor, "stone-wall"))
    return bool(create(editor, Trigger(name="Secret passage", when="search", at=editor.cursor, then=then)))


def lever(editor: Editor) -> bool:
    target = pick_square(editor, "Which square does the lever open?", editor.number, editor.cursor)
    if target is None:
        return False
    then = (_say("The lever creaks. Somewhere, stone grinds on stone."), _wall_up(editor, target, "stone-wall"))
    handle = Item(
        name="Lever", at=editor.cursor, weight=_FIXED, triggers=(Trigger(name="Lever", when="use", then=then),)
    )
    editor.session.add(editor.number, handle)
    return screen_for(editor, Inside(on_map(editor, editor.number, handle), "triggers", 0)).run()


def trap(editor: Editor) -> bool:
    then = (_say("A flagstone clicks, and darts fly."), Effect(do="hurt", amount=4))
    return bool(create(editor, Trigger(name="Trap", when="step", at=editor.cursor, then=then)))


def ambush(editor: Editor) -> bool:
    start = (_open_around(editor, editor.cursor) or [editor.cursor])[-1]
    hideout = pick_square(editor, "Where do the attackers hide?", editor.number, start)
    if hideout is None:
        return False
    band = Character(name="Bandit", role="monster", type="thief", stats=20, count=2, at=hideout, hidden=True)
    editor.session.add(editor.number, band)
    then = (
        _say("Figures leap from hiding!"),
        Effect(do="appear", character=band.id),
        Effect(do="fight", character=band.id),
    )
    return bool(create(editor, Trigger(name="Ambush", when="step", at=editor.cursor, then=then)))


def drawbridge(editor: Editor, door: Door) -> bool:
    makers = {"New object, on a square…": lambda name: new_thing_on_map(editor, Item, name)}
    pass_ = pick_thing(editor, "What must the party carry?", lambda thing: isinstance(thing, Item), makers)
    if not pass_:
        return False
    refusal = door.refusal or f"The way stays shut to anyone without the {name_of(pass_)}."
    only_if = (*door.only_if, Condition(test="item", item=pass_.id))
    return _finish_door(editor, door, replace(door, only_if=only_if, refusal=refusal))


def locked_door(editor: Editor, door: Door) -> bool:
    key = place_key(editor, editor.number, "Gate key")
    return key is not None and _finish_door(editor, door, replace(door, lock=key.code))


def _finish_door(editor: Editor, old: Door, proposed: Door) -> bool:
    if accepted := door_form(editor, proposed):
        doors.store(editor, old, accepted)
    return accepted is not None


FOR_SQUARES = (
    ("Gate with its own key", "Bars on this square, which open to one key. You place the key.", gate),
    ("Secret passage", "A wall on this square, which a search opens. It needs no key.", secret_passage),
    ("Lever", "A lever on this square. Using it opens another square.", lever),
    ("Trap", "Stepping on this square hurts the leader, once.", trap),
    ("Ambush", "Stepping on this square brings hidden bandits out to fight.", ambush),
)
FOR_DOORS = (
    ("Open only to who carries…", "A drawbridge: pick the object that the party must carry.", "drawbridge", drawbridge),
    ("Lock, with its own key", "Gives the door a new lock code. You place the key.", "locked", locked_door),
)
