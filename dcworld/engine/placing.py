"""Putting things on a map and taking them off it."""

from copy import replace
from typing import TYPE_CHECKING

from dcformats import Character, Item
from dcformats.vocabulary import Role
from dcworld.engine.actions import Square
from dcworld.engine.state import UNCHANGED, without, without_key

if TYPE_CHECKING:
    from dcworld.engine.game import Game


def put_object(game: Game, item: Item, at: Square) -> Item:
    placed = replace(item, at=at)
    game.change(objects=(*game.changes.objects, placed))
    return placed


def remove_object(game: Game, item: Item) -> None:
    changes = game.changes
    if item in changes.objects:
        game.change(objects=without(changes.objects, item))
    else:
        game.change(gone=changes.gone | {item.id})


def put_character(game: Game, character: Character, at: Square, number: int) -> None:
    changes = game.state.worlds.get(number, UNCHANGED)
    game.change(number, characters=(*changes.characters, replace(character, at=at)))


def remove_character(game: Game, id: str, number: int) -> Character:
    """Take somebody out of a world, and return them as they were written."""
    scene = game.scene_of(number)
    changes = scene.changes
    written = next(character for character in scene.everyone() if character.id == id)
    if written in changes.characters:
        game.change(number, characters=without(changes.characters, written))
    else:
        game.change(number, gone=changes.gone | {id})
    game.change(number, positions=without_key(changes.positions, id))
    return written


def move_character(game: Game, id: str, at: Square) -> None:
    if character := game.scene.cast.get(id):
        positions = game.changes.positions
        game.change(positions=without_key(positions, id) if at == character.at else {**positions, id: at})


def set_role(game: Game, id: str, role: Role) -> None:
    game.state.roles = {**game.state.roles, id: role}


def set_block(game: Game, at: Square, block: int, number: int) -> None:
    scene = game.scene_of(number)
    if scene.world.contains(*at):
        blocks = scene.changes.blocks
        game.change(
            number, blocks=without_key(blocks, at) if block == scene.world.block_at(*at) else {**blocks, at: block}
        )


def set_lock(game: Game, door_number: int, locked: bool, number: int) -> None:
    scene = game.scene_of(number)
    if door := scene.door(door_number):
        locks = scene.changes.locks
        as_written = locked == (door.lock != 0)
        game.change(number, locks=without_key(locks, door_number) if as_written else {**locks, door_number: locked})
