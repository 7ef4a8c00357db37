"""The balance tables of docs/rules.md, by simulation: `python -m tests.engine.balance`."""

from dcformats import Adventure
from dcformats.saves import Hero
from dcworld.content.presets import preset
from dcworld.content.rules import experience_to_leave
from dcworld.content.stats import predefined
from dcworld.engine import encounters, fights, heroes, inventory, members, odds
from dcworld.engine.game import Game

TRIALS = 1000
GEAR = {
    1: ("Longsword", "Scale mail", "Large wooden shield"),
    4: ("Bastard sword", "Chainmail", "Large steel shield"),
    8: ("Bastard sword", "Banded mail", "Large steel shield"),
    12: ("Flame sword", "Full plate", "Large steel shield"),
}
RECORDS = (20, 17, 21, 23, 18, 22, 19)


def new_game(type="human"):
    return Game.new(Adventure.new(), Hero(type=type))


def veteran(level):
    """A human of this level, with the gear that its gold buys."""
    game = new_game()
    members.give_experience(game, sum(map(experience_to_leave, range(1, level))))
    for item in map(preset, GEAR[level]):
        inventory.receive(game, item)
        inventory.put_on(game, game.state.leader, item)
    return game


def against_roamers(game, trials=TRIALS):
    return odds.chance_against(game, encounters.roaming, trials)


def against_record(game, number, trials=TRIALS):
    return odds.chance_against(game, lambda _: [fights.foe_of("foe", "Foe", "orc", predefined()[number])], trials)


def row(name, game):
    chances = [against_roamers(game), *(against_record(game, number) for number in RECORDS)]
    return f"| {name} | " + " | ".join(f"{100 * chance:.1f}" for chance in chances) + " |"


if __name__ == "__main__":
    print("| Hero | Random monsters | " + " | ".join(map(str, RECORDS)) + " |")
    print("|---" * (len(RECORDS) + 2) + "|")
    for type in heroes.HERO_TYPES:
        print(row(f"New {type}, with the knife", new_game(type)))
    for level, gear in GEAR.items():
        print(row(f"Human of level {level}: {', '.join(gear).lower()}", veteran(level)))
