"""Making, copying, renumbering and deleting worlds, with the doors between them kept right."""

from copy import replace
from typing import Any

from dcformats import Adventure, DamagedWorld, Door, World, renewed
from dcformats.kinds import Kind
from dcformats.limits import MAX_NAME, MAX_WORLDS
from dcformats.records import Declared, Field
from dcformats.vocabulary import WorldType
from dcworld.editor import usage
from dcworld.editor.editor import Editor, count_of
from dcworld.editor.history import Refused
from dcworld.editor.naming import world_name
from dcworld.editor.references import Use
from dcworld.term.dialogs import ask, choose, confirm


def unused_number(adventure: Adventure) -> int:
    """The lowest number that no world has and no door names."""
    named = {door.to[0] for summary in adventure.worlds.summaries() for door in summary.doors}
    free = set(range(MAX_WORLDS)) - set(adventure.worlds) - named
    if not free:
        raise Refused(f"All {MAX_WORLDS} world numbers are in use, which is the limit.")
    return min(free)


def new_world(editor: Editor, number: int | None = None, type: WorldType = "house", name: str = "") -> int:
    """Add an empty world of the smallest size, and return its number."""
    number = unused_number(editor.adventure) if number is None else number
    blank = World.blank(number, block="floor-tiles" if type == "dungeon" else "grass")
    editor.session.put_world(replace(blank, type=type, name=name))
    return number


def add_world(editor: Editor) -> None:
    editor.go(new_world(editor), remember=True)
    editor.session.describe(f"make world {editor.number}")
    editor.say("A new world. W names it, and Backspace goes back.")


def copy_world(editor: Editor, number: int | None = None) -> None:
    source = editor.adventure.worlds.peek(editor.number if number is None else number)
    copy = renewed(source)
    copy.number = unused_number(editor.adventure)
    copy.name = source.name and f"{source.name[: MAX_NAME - 5]} copy"
    copy.doors = [replace(d, to=(copy.number, d.to[1])) if d.to[0] == source.number else d for d in copy.doors]
    editor.session.put_world(copy)
    editor.session.describe(f"copy world {source.number}")
    editor.go(copy.number, remember=True)
    editor.say(f"This is a copy of {world_name(editor.adventure, source.number)}. No door leads here yet.")


def renumber_world(editor: Editor, number: int | None = None) -> None:
    adventure, old = editor.adventure, editor.number if number is None else number
    prompt = f"The new number of {world_name(adventure, old)}. Doors follow it. The game starts in world 0."
    typed = ask(editor.term, prompt, str(old), "Renumber", limit=8, check=_number_problem)
    if typed is None or (new := int(typed)) == old:
        return
    numbers = {old: new}
    if new in adventure.worlds:
        numbers[new] = old
        question = f"{world_name(adventure, new)} has number {new}. Give it {old} in exchange?"
        if not confirm(editor.term, question, "Renumber"):
            return

    def follow(_owner: Declared, _field: Field, kind: Kind, value: Any) -> Any:
        return (numbers.get(value[0], value[0]), value[1]) if kind.refers == "destination" else value

    doors = usage.doors_to(editor, lambda to: to[0] in numbers)
    for damaged in {use.world for use in doors} & set(adventure.worlds.damaged()):
        raise Refused(f"World {damaged} is damaged, so its doors cannot follow. Restore or delete it first, with L.")
    usage.rewrite(editor, doors, follow)
    moved = [replace(adventure.worlds.peek(before), number=after) for before, after in numbers.items()]
    editor.session.remove_world(old)
    for world in moved:
        editor.session.put_world(world)
    editor.number = numbers.get(editor.number, editor.number)
    editor.session.describe(f"renumber world {old}")
    editor.say(f"World {old} is now world {new}. {count_of(len(doors), 'door')} followed.")


def _number_problem(typed: str) -> str | None:
    return (
        None if typed.strip().isdecimal() and int(typed) < MAX_WORLDS else f"Type a number from 0 to {MAX_WORLDS - 1}."
    )


def delete_world(editor: Editor, number: int | None = None) -> None:
    adventure, gone = editor.adventure, editor.number if number is None else number
    if not any(editor.can_show(other) for other in adventure.worlds if other != gone):
        raise Refused("An adventure needs one world. :new world makes another.")
    name, world_id = world_name(adventure, gone), adventure.worlds.summary(gone).id
    doors = [use for use in usage.doors_to(editor, lambda to: to[0] == gone) if use.world != gone]
    found = [*doors, *(use for use in usage.users(editor, "world", world_id) if use.world != gone)]
    found += _users_of_its_things(editor, gone)
    question = f"Delete {name}, with all that is in it?"
    if found:
        question += f" It is used by:\n\n{usage.user_list(editor, found)}"
    if gone == 0:
        question += "\n\nThe game starts in world 0, so another world will need that number."
    answers = (
        {"y": "Delete it and the doors to it", "k": "Delete it, but keep the doors"} if doors else {"y": "Delete it"}
    )
    answer = choose(editor.term, question, answers | {"n": "Do not delete"}, "Delete a world", "n")
    if answer not in answers:
        return
    if answer == "y":
        _close_doors(editor, gone, {use.world for use in doors if use.world is not None})
    editor.session.remove_world(gone)
    editor.session.describe(f"delete world {gone}")
    editor.settle()
    editor.say(f"Deleted {name}. U brings it back.")


def _users_of_its_things(editor: Editor, number: int) -> list[Use]:
    if not editor.can_show(number):
        return []
    return [use for use in usage.users_within(editor, editor.adventure.worlds[number]) if use.world != number]


def _close_doors(editor: Editor, gone: int, numbers: set[int]) -> None:
    """Remove the doors to a world. One that is still arrived at, as the start is, stays and leads to itself."""
    worlds = editor.adventure.worlds
    arrivals = {(0, 0)} | {door.to for world in worlds.summaries() if world.number != gone for door in world.doors}
    with usage.changing(editor) as report:
        for done, number in enumerate(sorted(numbers)):
            report(done, len(numbers))
            try:
                world = worlds.peek(number)
            except DamagedWorld:
                continue
            doors: list[Door] = [
                door if door.to[0] != gone else replace(door, to=(number, door.number))
                for door in world.doors
                if door.to[0] != gone or (number, door.number) in arrivals
            ]
            usage.store_parts(editor, world, {"doors": doors})
