"""Small places for puzzles, and a player who types the steps."""

from dcformats import Adventure, Door, World
from dcworld.content.language import name_key
from dcworld.content.puzzles.library import puzzle_from
from dcworld.content.puzzles.rules import solved_flag, spot_keys
from dcworld.engine.commands import obey
from dcworld.engine.game import Game


def hall(place=None, number=0):
    """An open floor with a way in and a way down."""
    world = World.blank(number, 24, 15, "floor-tiles")
    world.id, world.type, world.place, world.edge_door = f"hall-{number}", "house", place, None
    world.doors += [Door(at=(1, 1), direction="up"), Door(number=1, at=(22, 13), to=(99, 0), direction="down")]
    return world


def holding(puzzle, place=None):
    adventure = Adventure()
    adventure.puzzles[puzzle.id] = puzzle
    adventure.worlds.add(hall(place)).puzzle = puzzle.id
    adventure.worlds.add(hall(number=99))
    return adventure


def playing(table, place=None, mode="normal", seed=0):
    puzzle = puzzle_from(table)
    return Player(Game.new(holding(puzzle, place), seed=seed, mode=mode), puzzle)


class Player:
    def __init__(self, game, puzzle):
        self.game, self.puzzle = game, puzzle
        self.seen = "\n".join(event.text for event in game.opening)

    def type(self, *lines):
        """What the game says to these commands."""
        said = "\n".join(event.text for line in lines for event in obey(self.game, line))
        self.seen += "\n" + said
        return said

    @property
    def solved(self):
        return solved_flag(self.puzzle.id) in self.game.state.flags

    def commands(self, position, *, by_item=False):
        """What does a step, with things named by id, since a puzzle may give two of them one name."""
        steps = self.puzzle.steps
        step, keys = steps[position], spot_keys(self.puzzle)
        own, here = self._id(position), self._id(keys.index(keys[position]))
        match step.type:
            case "find":
                return [*[f"attack [{own}-guard]"] * bool(step.guard), f"get [{own}]"]
            case "read":
                return [f"read [{here}]"]
            case "fight":
                return [f"attack [{own}]"]
            case "riddle":
                return [f"use [{here}]", f"choose {step.correct}"]
            case "levers":
                return [f"use [{here}]", *(f"choose {step.levers.index(name) + 1}" for name in step.order)]
        find = next(n for n, other in enumerate(steps) if name_key(other.item) == name_key(step.item))
        x, y = next(item.at for item in self.game.scene.objects if item.id == here)
        return [f"goto {x},{y}", f"use [{self._id(find)}]"] if by_item else [f"use [{here}]"]

    def _id(self, position):
        intro = next(trigger.id for trigger in self.game.scene.triggers if trigger.id.endswith("-intro"))
        return f"{intro.removesuffix('-intro')}-{position + 1}"
