"""Commands that only tell: the surroundings, the party, the pack, the journal and the map."""

from collections import Counter
from collections.abc import Iterable, Iterator

from dcformats import Character, Item
from dcformats.saves import Member
from dcworld.content.blocks import tileset
from dcworld.content.figures import look_of
from dcworld.content.language import N_, _, ngettext
from dcworld.engine import combat, describe, members, talk, trade, views
from dcworld.engine.actions import Action
from dcworld.engine.commands import finding, moving
from dcworld.engine.commands.bearings import direction_name
from dcworld.engine.commands.finding import Named, find
from dcworld.engine.commands.names import Mention, after_link
from dcworld.engine.commands.survey import PLAIN_VIEW, Access, Sight, Survey
from dcworld.engine.describe import money, name_of, word_for
from dcworld.engine.events import Event
from dcworld.engine.game import Game

SCORES = ("strength", "dexterity", "speed", "aim", "iq", "power")
_LOOK_MOST, _LIST_MOST = 8, 100
_OBSTACLES: dict[Access, str] = {"locked": N_("behind a locked door"), "cut-off": N_("out of reach")}
_MAP_ACROSS, _MAP_DOWN = 33, 17


def told(lines: Iterable[str]) -> list[Event]:
    text = "\n".join(lines)
    return [Event("info", text)] if text else []


def look(game: Game, text: str) -> list[Event]:
    text = after_link(text, "at", "in")
    if text.lower() in ("", "around"):
        if game.state.fight:
            return told(battle(game))
        return ([] if game.pending or game.state.outcome else game.act(Action("look"))) + told(surroundings(game))
    among: list[Named[Item | Character | Member]] = [
        *finding.held(game.state.carried()),
        *finding.party(game),
        *finding.lying(game),
        *finding.standing(game),
    ]
    mention = Mention.read(text)
    if mention.at and not finding.matches(text, among):
        return game.act(Action("look", at=mention.at))
    found = find(game, text, among)
    return told(member_lines(game, found)) if isinstance(found, Member) else look_at(game, found)


def look_at(game: Game, thing: Item | Character) -> list[Event]:
    """The party walks up to a thing only if there is more to see from there."""
    if isinstance(thing, Character):
        walk = any(trigger.when == "look" for trigger in thing.triggers)
        return game.act(Action("look", who=thing.id), walk=walk and thing.role != "monster")
    return game.act(Action("look", item=thing), walk=bool(thing.triggers) or thing.text is not None)


def listing(game: Game, text: str) -> list[Event]:
    if game.state.talking:
        return told([*offers(game), *sales(game), *topics(game)] or [_("There is nothing on offer.")])
    return told(battle(game) if game.state.fight else surroundings(game, further=True))


def surroundings(game: Game, radius: int = PLAIN_VIEW, *, further: bool = False) -> Iterator[str]:
    """Where the party is, who and what is near, and the ways out."""
    survey, most = Survey(game), _LIST_MOST if further else _LOOK_MOST
    yield footing(game)
    if (light := views.sight_radius(game)) and radius >= PLAIN_VIEW:
        if light == 1:
            yield _("It is too dark to see beyond the next square. You need a torch or a lantern.")
        elif further and survey.can_look_further:
            yield _("You hold up your light, and peer into every corner.")
        else:
            yield _('It is dark beyond your light. "list" looks further.')
    sights = [Sight(sight_words(one.what), one.at, one.access) for one in survey.things(radius, further=further)]
    for at in moving.locked_blocks(game):
        if (survey.in_view(at, radius) or (further and survey.can_look_further)) and (access := survey.access(at)):
            sights.append(Sight(_("A locked door"), at, access))
    yield from _placed(survey, _("You see:"), sights, most)
    exits = [one for one in survey.exits(further=further) if radius >= PLAIN_VIEW or survey.in_view(one.at, radius)]
    yield from _exit_lines(survey, exits, most)


def footing(game: Game) -> str:
    x, y = game.state.at
    block = _(tileset(game.adventure)[views.shown_blocks(game)[y * game.world.width + x]].name).lower()
    if vehicle := game.state.vehicle:
        return _("You ride {thing} at {x},{y}: {block}.").format(x=x, y=y, block=block, thing=describe.the(vehicle))
    return _("You stand at {x},{y}: {block}.").format(x=x, y=y, block=block)


def sight_words(thing: Item | Character) -> str:
    name = name_of(thing)
    if isinstance(thing, Character) and thing.role != "civilian":
        kind = describe.role_name(thing.role)
        return name if kind in name.lower() else f"{name} ({kind})"
    return name


def exit_words(exit: views.Exit) -> str:
    name = _("{name} (locked)").format(name=exit.name) if exit.locked else exit.name
    if exit.door.direction == "none":
        return name
    return _("{direction} to {name}").format(direction=direction_name(exit.door.direction).capitalize(), name=name)


def _exit_lines(survey: Survey, exits: list[Sight[views.Exit]], most: int) -> Iterator[str]:
    sights = [Sight(exit_words(survey.label(one.what)), one.at, one.access) for one in exits]
    return _placed(survey, _("Exits:"), sights, most)


def _placed(survey: Survey, heading: str, sights: list[Sight[str]], most: int) -> Iterator[str]:
    if sights:
        yield heading
    sights.sort(key=lambda sight: survey.steps(sight.at))
    for words, at, access in sights[:most]:
        yield f"  {words}, {survey.whereabouts(at)}" + (f", {_(_OBSTACLES[access])}" if access != "open" else "")
    if (more := len(sights) - most) > 0:
        words = _('and {count} more: type "list"') if most == _LOOK_MOST else _("and {count} more")
        yield "  " + words.format(count=more)


def offers(game: Game) -> Iterator[str]:
    for number, offer in enumerate(trade.offers(game), 1):
        details = [
            money(offer.price) if offer.price else "",
            describe.summary(item) if (item := offer.action.item) else "",
        ]
        yield f"{number:>3}. {offer.label}" + "".join(f", {detail}" for detail in details if detail)


def sales(game: Game) -> Iterator[str]:
    prices = {
        f"{name_of(item)} ({money(offer.price)})": 0 for offer in trade.sale_offers(game) if (item := offer.action.item)
    }
    if prices:
        yield _("You could sell: {things}.").format(things=", ".join(prices))


def topics(game: Game) -> Iterator[str]:
    if words := [topic.word for topic in talk.topics(game)[1:] if not topic.asked]:  # The first is always the name.
        yield _("You could ask about: {words}.").format(words=", ".join(words))


def battle(game: Game) -> Iterator[str]:
    for fighter in combat.fighters(game):
        member = fighter.member
        if member.alive:
            details = [_("{health} of {most} hit points").format(health=member.health, most=member.stats.hit_points)]
            if fighter.foe:
                odds = combat.attack_odds(game, member.id)
                details += [squares_away(odds.distance), _("{percent}% to hit").format(percent=odds.percent)]
            yield f"  {member.name}: {', '.join(filter(None, [*details, fighter.status]))}"


def squares_away(count: int) -> str:
    return ngettext("{count} square away", "{count} squares away", count).format(count=count)


def status(game: Game, text: str) -> list[Event]:
    return told([*(line for member in game.state.party for line in member_lines(game, member)), purse(game)])


def member_lines(game: Game, member: Member) -> Iterator[str]:
    stats = member.stats
    heading = _("{name}, level {level} {type}: {health} of {most} hit points").format(
        name=member.name,
        level=stats.level,
        type=word_for(member.type).lower(),
        health=member.health,
        most=stats.hit_points,
    )
    yield ", ".join([heading, *views.conditions_of(game, member)])
    yield "  " + ", ".join(f"{word_for(score)} {members.score(member, score)}" for score in SCORES)
    yield "  " + _("Armor class {armor}. Experience {points}, next level at {goal}.").format(
        armor=members.armor_class(member), points=stats.experience, goal=members.next_level_at(member)
    )


def purse(game: Game) -> str:
    carried, limit = views.load(game)
    return _("Gold: {gold}. Food: {food}. Load: {carried} of {limit} lb.").format(
        gold=money(game.state.gold), food=views.provisions(game), carried=carried, limit=limit
    )


def inventory(game: Game, text: str) -> list[Event]:
    lines = []
    for member in game.state.party:
        if member.stats.worn:
            lines += [_("{name} has in use:").format(name=member.name), *_item_lines(member.stats.worn)]
    pack = game.state.pack
    lines += [_("In the pack:"), *_item_lines(pack)] if pack else [_("The pack is empty.")]
    return told([*lines, purse(game)])


def _item_lines(items: Iterable[Item]) -> Iterator[str]:
    for (name, summary), count in Counter((name_of(item), describe.summary(item)) for item in items).items():
        yield f"  {name}" + (f" x{count}" if count > 1 else "") + (f" ({summary})" if summary else "")


def journal(game: Game, text: str) -> list[Event]:
    marks = {True: _("Done:"), False: _("To do:")}
    lines = []
    for note in views.journal(game):
        lines.append(f"{marks[note.done] if note.kind in ('quest', 'task') else _('Noted:')} {note.text}")
        lines += [f"  {detail}" for detail in note.details if not note.done]
    if words := talk.known_words(game):
        lines.append(_("Words you know: {words}.").format(words=", ".join(words)))
    return told(lines or [_("Your journal is empty.")])


def drawing(game: Game, text: str, *, lit: bool = False) -> list[Event]:
    world, tiles, blocks, figures = game.world, tileset(game.adventure), views.shown_blocks(game), views.figures(game)
    survey = Survey(game)
    xs = _span(game.state.at[0], _MAP_ACROSS, world.width, survey.seams[0])
    ys = _span(game.state.at[1], _MAP_DOWN, world.height, survey.seams[1])
    exits = [each for each in views.exits(game) if lit or views.visible(game, each.door.at)]
    exits = [each for each in exits if each.door.at[0] in xs and each.door.at[1] in ys]
    exits = [each for each in exits if lit or game.scene.outdoors or survey.access(each.door.at, onto=True)]
    doors = {each.door.at: (f"{number % 100:02}", exit_words(each)) for number, each in enumerate(exits, 1)}
    legend: dict[str, str] = {}

    def picture(x: int, y: int) -> str:
        block = tiles[blocks[y * world.width + x]]
        if (x, y) == game.state.at:
            shown, meaning = "@@", _("you")
        elif not (lit or views.visible(game, (x, y))):
            return "  "
        elif (thing := figures.get((x, y))) and (lit or survey.access((x, y))):
            shown, meaning = look_of(thing, game.adventure).ascii, name_of(thing)
        else:
            shown, meaning = doors.get((x, y), (block.look.ascii, _(block.name)))
        legend.setdefault(shown, meaning)
        return shown

    ruler = "".join(f"{x:<10}" for x in xs[::5])
    rows = [f"{y:>3} {''.join(picture(x, y) for x in xs)}".rstrip() for y in ys]
    key = ", ".join(f"{shown.strip()} {meaning}" for shown, meaning in legend.items())
    beyond = [one for one in survey.exits() if one.at not in doors or doors[one.at][0] not in legend]
    return told([f"    {ruler.rstrip()}", *rows, key, *_exit_lines(survey, beyond, _LIST_MOST)])


def _span(middle: int, most: int, count: int, wraps: bool) -> list[int]:
    if count <= most:
        return list(range(count))
    first = middle - most // 2 if wraps else max(0, min(middle - most // 2, count - most))
    return [index % count for index in range(first, first + most)]
