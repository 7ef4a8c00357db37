"""Starting a game in a test, and the moves that win it."""

from dcformats.trees import tree_of, tree_text
from dcworld.minigames import catalog
from dcworld.minigames.cables import LETTERS
from dcworld.minigames.pipes import cell_name, turned

GAMES = ("pipes", "stroke", "pick", "hide", "runner", "cables", "scratch", "code-wheel")


def params(name, **changes):
    return tree_text(tree_of(catalog.starting_params(name)) | changes)


def start(name, seed=1, /, **changes):
    return catalog.start(name, params(name, **changes), None, seed)


def right_answer(wheel):
    """As a player finds it: turn until the two line up, and read the window."""
    turns = 0
    while wheel.symbol_at(wheel.actor) != wheel.symbol:
        wheel.turn(1)
        turns += 1
    return turns, next(place for place in range(wheel.wheel.size) if wheel.window_at(place) == wheel.symbol)


def pipe_turns(pipes):
    """Each pipe to turn, until the water flows."""
    for cell, needed in pipes.route.items():
        for _ in range(next(quarters for quarters in range(4) if not needed & ~turned(pipes.ends[cell], quarters))):
            if not pipes.result:
                pipes.turn(cell)
                yield cell


def picks(pick):
    for round in pick.settings["rounds"]:
        index = pick.choices.index(pick.picture(round["options"][round["answer"] - 1]))
        yield index
        pick.choose(index)


def winning_lines(game):
    """What to type. `game` is a twin of the one that is played, and is used up."""
    match game.game.name:
        case "pipes":
            return [f"turn {cell_name(cell)}" for cell in pipe_turns(game)]
        case "stroke":
            return ["left", "right", "left", "right", "left"]
        case "pick":
            return [game.choices[index].name for index in picks(game)]
        case "hide":
            return ["1", "look in the haystack"]
        case "runner":
            return [obstacle.move for obstacle in game.course]
        case "cables":
            return [f"plug {LETTERS[plug]} {socket + 1}" for plug, socket in enumerate(game.sockets)]
        case "scratch":
            return ["scratch"] * 3
    turns, answer = right_answer(game)
    return [f"turn {turns}", f"answer {game.answers[answer]}"]


def winning_keys(game):
    """Likewise. A stroke's goal must be one stroke away, since the keys come all at once."""
    match game.game.name:
        case "pipes":
            keys, (x, y) = [], game.inlet
            for cell in pipe_turns(game):
                keys += ["right"] * (cell[0] - x) + ["down"] * (cell[1] - y) + ["up"] * (y - cell[1]) + ["enter"]
                x, y = cell
            return keys
        case "stroke":
            return ["left"]
        case "pick":
            return [key for index in picks(game) for key in ["right"] * index + ["enter"]]
        case "hide":
            return ["enter", "left", "enter"]
        case "runner":
            return ["enter"]
        case "cables":
            return [key for socket in game.sockets for key in ("enter", str(socket + 1))]
        case "scratch":
            return ["right"] * 24 + ["up"] * 3 + ["left"] * 24
    turns, answer = right_answer(game)
    return ["right"] * turns + ["down"] * answer + ["enter"]
