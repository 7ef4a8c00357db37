"""Things that are named and do not exist, and things that exist and are never named."""

from collections.abc import Iterator

from dcformats import Adventure, Effect, FormatError
from dcworld.analysis.checks.census import Census
from dcworld.analysis.problems import Place, Problem, Shelved, Where, called, error, warning
from dcworld.content.puzzles.pictures import PICTURES
from dcworld.content.stats import predefined, stats_of


def problems(census: Census) -> Iterator[Problem]:
    yield from _unreadable(census)
    yield from _missing_records(census)
    yield from _missing_pictures(census)
    # What a damaged world holds is not known, so nothing can be called absent or unused.
    if not census.damaged:
        yield from _missing_things(census)
        yield from _unused(census)


def _unreadable(census: Census) -> Iterator[Problem]:
    for damage in census.damaged:
        message = f"{damage}. Restore it from WORLD.BAK in the editor, or delete it."
        yield error("unreadable", Place(damage.number), damage.number, message)
    yield from unreadable_intro(census.adventure)


def unreadable_intro(adventure: Adventure) -> Iterator[Problem]:
    try:
        _ = adventure.intro
    except FormatError as fault:
        yield error("unreadable", Place(), "intro", f"{fault}.")


def _missing_records(census: Census) -> Iterator[Problem]:
    adventure = census.adventure
    for part, cast in census.parts.items():
        for place, one in cast:
            for text in (part.text, part.freed_text):
                if text is not None and text not in adventure.texts:
                    message = f"{called(one)} says text {text}, which does not exist. Write it, or pick another."
                    yield error("missing-text", place, one.id, message)
            follows = part.text in adventure.texts and part.later_text != part.freed_text
            if follows and part.later_text not in adventure.texts:
                message = (
                    f"Once freed, {called(one)} says text {part.later_text}, which does not exist. "
                    'Write it, or pick one under "Once freed".'
                )
                yield warning("prisoner-text-missing", place, one.id, message)
            if not (one.own_stats or stats_of(adventure, part.stats)):
                message = f"{called(one)} has statistics record {part.stats}, which does not exist. Pick another."
                yield error("missing-stats", place, one.id, message)
    for where, item in census.items:
        if item.text is not None and item.text not in adventure.texts:
            message = f"{called(item)} reads text {item.text}, which does not exist. Write it, or pick another."
            yield error("missing-text", where, item.id, message)


def _missing_pictures(census: Census) -> Iterator[Problem]:
    drawn = {picture.name for picture in census.adventure.settings.pictures} | PICTURES.keys()
    for name, where in census.pictures.items():
        if name not in drawn:
            message = f'There is no picture called "{name}", so the usual one is shown. Draw it, or pick another.'
            yield warning("missing-picture", where, name, message)


def _missing_things(census: Census) -> Iterator[Problem]:
    named: list[tuple[Where, str, str, str]] = []
    for place, condition in census.conditions:
        if condition.test in ("item", "near"):
            named.append((place, "A condition", "object", condition.item))
        elif condition.test == "companion":
            named.append((place, "A condition", "character", condition.character))
    for place, trigger in census.triggers:
        if trigger.receiver:
            named.append((place, "A trigger", "character", trigger.receiver))
    for place, effect in census.effects:
        if effect.do == "take-item":
            named.append((place, "A trigger", "object", effect.item))
        elif effect.character:
            named.append((place, "A trigger", "character", effect.character))
        elif fault := _misplaced(census, place, effect):
            yield error("missing-reference", place, fault, f"A trigger {fault}. Pick it again.")
    for place, user, kind, id in named:
        if id not in (census.object_ids if kind == "object" else census.character_ids):
            what = f"the {kind} {id}, which does not exist" if id else f"no {kind}"
            yield error("missing-reference", place, id, f"{user} names {what}. Pick one.")


def _misplaced(census: Census, place: Where, effect: Effect) -> str | None:
    if effect.do == "give-item" and not effect.gift:
        return "gives no object"
    if effect.world and effect.world not in census.worlds_by_id:
        return f"names the world {effect.world}, which does not exist"
    if (number := census.target_of(place, effect)) is None:
        return None
    world = census.worlds[number]
    if effect.do in ("lock", "unlock") and not world.door(effect.door):
        return f"names door {effect.door} of world {number}, which does not exist"
    if effect.do in ("move", "change-block") and not world.contains(*effect.at):
        return f"names the square {effect.at[0]},{effect.at[1]}, which is outside world {number}"
    return None


def _unused(census: Census) -> Iterator[Problem]:
    adventure = census.adventure
    spoken = {item.text for _, item in census.items}
    for part in census.parts:
        spoken |= {part.text, part.later_text}
    for number in sorted(adventure.texts.keys() - spoken):
        message = f"Nobody says text {number}, and nothing reads it. Give it to someone, or delete it."
        yield warning("unused-text", Shelved("texts", number), number, message)
    for number in sorted(adventure.stats.keys() - predefined().keys() - {part.stats for part in census.parts}):
        message = f"No character has statistics record {number}. Give it to one, or delete it."
        yield warning("unused-stats", Shelved("stats", number), number, message)
