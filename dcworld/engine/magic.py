"""The external kind of magic, cast from scrolls and staffs."""

from collections.abc import Callable
from copy import replace
from typing import TYPE_CHECKING

from dcformats import Adventure, Item
from dcformats.saves import Daze, Member
from dcformats.vocabulary import Spell
from dcworld.content import rules
from dcworld.content.language import _
from dcworld.engine import combat, dice, inventory, lines, locks, members, placing, travel, triggers, using
from dcworld.engine.actions import Action, Offer, Refused, Square, required
from dcworld.engine.describe import about, analysis, name_of, world_name

if TYPE_CHECKING:
    from dcworld.engine.game import Game

LOCATE_RADIUS, RECHARGE = 9, 5
SPELL_DIFFICULTY, KILL_DIFFICULTY = 4, 10
"""What d20 and the IQ modifier must reach, besides half the foe's level."""
_DAZES: dict[Spell, Daze] = {"confuse-monster": "confused", "scare-monster": "scared", "paralyze-monster": "paralyzed"}
BATTLE_SPELLS: tuple[Spell, ...] = ("kill-monster", "damage-monster", *_DAZES)
ANY_TIME_SPELLS: tuple[Spell, ...] = ("resurrect", "remove-curse", "recharge")


def usable_now(game: Game, item: Item) -> bool:
    return item.spell in ANY_TIME_SPELLS or (item.spell in BATTLE_SPELLS) == (game.state.fight is not None)


def targets(game: Game, item: Item) -> list[Offer]:
    """What the spell can be cast on from here. It is empty, too, for one that needs no target."""
    state, scene, spell = game.state, game.scene, item.spell
    if spell in BATTLE_SPELLS:
        people = combat.living_foes(game) if state.fight else []
    elif spell == "resurrect":
        people = [member for member in state.party if not member.alive]
    else:
        people = [member for member in state.party if spell == "remove-curse" and members.curses(member)]
    offers = [Offer(person.name, Action("cast", item, who=person.id)) for person in people]
    if spell == "eavesdrop":
        near = (c for c in scene.characters() if scene.distance(state.at, c.at) <= item.range)
        offers += [Offer(name_of(character), Action("cast", item, who=character.id)) for character in near]
    return offers + [Offer(name_of(other), Action("cast", item, other=other)) for other in _objects(game, item)]


def _objects(game: Game, item: Item) -> list[Item]:
    spell = item.spell
    if spell not in ("duplicate-object", "recharge", "float-object", "analyze-object"):
        return []
    carried = list(dict.fromkeys(game.state.carried()))
    if spell == "duplicate-object":
        return [other for other in carried if not _casts(other, "duplicate-object") and other.type != "vehicle"]
    if spell == "recharge":
        return [o for o in carried if o.type in ("amulet", "ring", "gem", "staff") and not _casts(o, "recharge")]
    in_sight = [other for other in game.scene.objects if _reaches(game, item, other.at)]
    return [other for other in in_sight if other.type != "vehicle"] if spell == "float-object" else in_sight + carried


def _casts(item: Item, spell: Spell) -> bool:
    return item.type in ("scroll", "staff") and item.spell == spell


def _reaches(game: Game, item: Item, square: Square) -> bool:
    scene, at = game.scene, game.state.at
    return scene.distance(at, square) <= item.range and scene.clear_line(at, square)


def in_range(game: Game, action: Action) -> bool:
    """Whether the party need not walk to cast it."""
    if not action.item or not (action.who or action.other):
        return True
    return any((o.action.who, o.action.other) == (action.who, action.other) for o in targets(game, action.item))


def cast(game: Game, action: Action) -> None:
    state = game.state
    item, caster = inventory.held(state, inventory.named(action)), members.chosen(state, action.by)
    if item.type not in ("scroll", "staff"):
        raise Refused(about(_("{thing} holds no spell."), item))
    if item.type == "staff":
        using.check_charged(item)
        if members.free_hands(caster) < 1:
            raise Refused(about(_("{name} needs a free hand for {thing}."), item, name=caster.name))
    if not caster.alive:
        raise Refused(_("{name} is dead.").format(name=caster.name))
    if not usable_now(game, item):
        raise Refused(_("That spell is no use in a fight.") if state.fight else _("That spell is only for a fight."))
    if item.spell in BATTLE_SPELLS:
        foe = combat.target_of(game, action.who, action.by)
        if combat.close_in(game, caster, foe, item.range):
            return
        _strike(game, item, caster, foe)
    else:
        _SPELLS[item.spell](game, item, _aimed(game, item, action))
    spent = replace(item, charges=item.charges - 1) if item.type == "staff" else None
    inventory.exchange(state, item, spent)
    if spent is None:
        game.tell("info", about(_("{thing} crumbles to dust."), item))
    triggers.fire_on(game, item, "use")


def _aimed(game: Game, item: Item, action: Action) -> Action:
    """The action with a target that the spell can take. If there is only one, it need not be named."""
    if item.spell in ("exit", "locate-doors", "view"):
        return action
    choices = [offer.action for offer in targets(game, item)]
    if action.who or action.other:
        fitting = (choice for choice in choices if (choice.who, choice.other) == (action.who, action.other))
        return required(next(fitting, None), _("The spell cannot be cast on that from here."))
    if len(choices) != 1:
        raise Refused(_("Say what to cast it on.") if choices else _("There is nothing here to cast it on."))
    return choices[0]


def _strike(game: Game, item: Item, caster: Member, foe: Member) -> None:
    state = game.state
    power = rules.strength_modifier(members.score(caster, "power"))
    game.tell("info", about(_("{name} turns {thing} on {foe}."), item, name=caster.name, foe=foe.name))
    if item.spell == "damage-monster":
        combat.wound(game, foe, max(1, dice.roll(state, "3d6") + 2 * power), _("{name} loses {points}."))
        return
    difficulty = (KILL_DIFFICULTY if item.spell == "kill-monster" else SPELL_DIFFICULTY) + foe.stats.level // 2
    die = dice.between(state, 1, 20)
    if die < 20 and die + rules.strength_modifier(members.score(caster, "iq")) < difficulty:
        game.tell("info", _("{name} shakes off the spell.").format(name=foe.name))
    elif item.spell == "kill-monster":
        combat.wound(game, foe, foe.health, _("{name} loses {points}."))
    else:
        combat.daze(game, foe, _DAZES[item.spell], max(1, 3 + power // 2))


def _object(action: Action) -> Item:
    return required(action.other, _("Say what to cast it on."))


def _duplicate(game: Game, item: Item, action: Action) -> None:
    game.state.pack += (_object(action),)
    game.tell("gain", about(_("A perfect copy of {thing} appears in your pack."), _object(action)))


def _recharge(game: Game, item: Item, action: Action) -> None:
    other = _object(action)
    inventory.exchange(game.state, other, replace(other, charges=min(999, other.charges + RECHARGE)))
    game.tell("gain", about(_("{thing} hums with new power."), other))


def _float(game: Game, item: Item, action: Action) -> None:
    other = _object(action)
    inventory.check_movable(other)
    inventory.check_unguarded(game, other)
    placing.remove_object(game, other)
    game.tell("gain", about(_("{thing} floats to you, as light as a feather."), other))
    inventory.receive(game, replace(other, weight=0))
    triggers.fire_on(game, other, "take")


def _analyze(game: Game, item: Item, action: Action) -> None:
    game.tell("info", analysis(_object(action)))


def _eavesdrop(game: Game, item: Item, action: Action) -> None:
    character = required(game.scene.character(action.who), _("Say what to cast it on."))
    thoughts = lines.available(game, character)
    if not thoughts:
        game.tell("info", _("{name} has nothing on their mind.").format(name=name_of(character)))
    for line in thoughts:
        game.show(f"{line.keyword}: {line.say}" if line.keyword else line.say, name_of(character))


def _locate_doors(game: Game, item: Item, action: Action) -> None:
    scene, at = game.scene, game.state.at
    radius = LOCATE_RADIUS + item.range
    found = locks.reveal(game, scene.around(at, radius))
    for door in scene.doors:
        if not scene.is_marker(door) and scene.distance(at, door.at) <= radius:
            found = True
            game.tell("info", _("You sense a way out at {x},{y}.").format(x=door.at[0], y=door.at[1]))
    if not found:
        game.tell("info", _("You sense no doors nearby."))


def _view(game: Game, item: Item, action: Action) -> None:
    game.state.glow = rules.GLOW_TURNS
    game.tell("view", _("You see all of {place} as from above.").format(place=world_name(game.world)))


def is_underground(adventure: Adventure, number: int) -> bool:
    worlds = adventure.worlds
    return worlds.summary(number).type == "dungeon" or worlds[number].place in ("dungeon", "mine", "cave", "cellar")


def way_out(adventure: Adventure, number: int) -> tuple[int, Square] | None:
    """The last door above ground on the shortest chain of doors from the start to an underground world."""
    worlds = adventure.worlds
    if 0 not in worlds or not is_underground(adventure, number):
        return None
    came_by: dict[int, tuple[int, Square] | None] = {0: None}
    queue = [0]
    for origin in queue:
        for door in worlds.summary(origin).doors:
            if door.to[0] not in came_by and door.to[0] in worlds:
                came_by[door.to[0]] = origin, door.at
                queue.append(door.to[0])
    entrance = came_by.get(number)
    while entrance and is_underground(adventure, entrance[0]):
        entrance = came_by[entrance[0]]
    return entrance


def _exit(game: Game, item: Item, action: Action) -> None:
    goal = required(way_out(game.adventure, game.state.world), _("That spell only leads up out of the ground."))
    travel.send(game, *goal)


# fmt: off
_SPELLS: dict[Spell, Callable[[Game, Item, Action], None]] = {
    "duplicate-object": _duplicate, "exit": _exit, "eavesdrop": _eavesdrop, "locate-doors": _locate_doors,
    "recharge": _recharge, "float-object": _float, "analyze-object": _analyze, "view": _view,
    "resurrect": lambda game, item, action: members.resurrect(game, members.chosen(game.state, action.who)),
    "remove-curse": lambda game, item, action: members.remove_curses(game, members.chosen(game.state, action.who)),
}
# fmt: on
