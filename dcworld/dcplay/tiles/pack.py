"""Lists of objects: the pack, spells and their targets, and a merchant's goods."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence

from dcformats import Item
from dcworld.content.figures import look_of
from dcworld.content.language import _
from dcworld.dcplay.tiles.choices import Choice, menu
from dcworld.dcplay.tiles.deeds import capital, choose_offer, offer_choices
from dcworld.dcplay.tiles.view import View
from dcworld.engine import magic, members, views
from dcworld.engine.actions import Action, Offer
from dcworld.engine.commands.moving import is_free
from dcworld.engine.describe import money, name_of, summary, word_for
from dcworld.term import draw
from dcworld.term.draw import Rect
from dcworld.term.mapview import picture
from dcworld.term.picker import Picker, Row
from dcworld.term.styles import DIM, FRAME, STRONG
from dcworld.term.text import width


def _row[T](view: View, value: T, item: Item, note: str, group: str = "", count: int = 1) -> Row[T]:
    name = name_of(item) + (f" ×{count}" if count > 1 else "")
    return Row(value, name, note, group, look_of(item, view.game.adventure), also=word_for(item.type))


def _chief_quality(item: Item) -> str:
    return summary(item).partition(", ")[0]


def _pack_rows(view: View) -> list[Row[Item]]:
    state = view.game.state
    rows = [
        _row(view, item, item, _chief_quality(item), _("In use by {name}").format(name=member.name))
        for member in state.party
        for item in member.stats.worn
    ]
    return rows + [
        _row(view, item, item, _chief_quality(item), _("In the pack"), count)
        for item, count in Counter(state.pack).items()
    ]


def _browse[T](
    view: View, title: str, verb: str, rows: Callable[[], Sequence[Row[T]]], item: Callable[[T], Item],
    take: Callable[[T], bool],
) -> None:  # fmt: skip
    """A list that stays up for as long as `take` says, with the chosen object and the latest news beside it."""
    index, start = 0, view.log.count

    def detail(area: Rect, value: T) -> None:
        _draw_item(view, area, item(value), start)

    while listed := rows():
        picker = Picker(view.term, title, listed, detail=detail, verb=verb)
        picker.index = min(index, len(listed) - 1)
        value = picker.run()[1]
        if value is None or not picker.row:
            return
        index = next(index for index, row in enumerate(listed) if row is picker.row)
        view.log.fresh = 0
        with view.term.screen(picker.draw):
            if not take(value):
                return


def _draw_item(view: View, area: Rect, item: Item, since: int) -> None:
    term, game = view.term, view.game
    x = picture(term, area.x, area.y + 1, look_of(item, game.adventure))
    term.put(x + 1, area.y + 1, name_of(item), STRONG, area.right - x)
    facts = [word_for(item.type), _("{weight} lb").format(weight=item.weight)]
    facts += [_("worth {money}").format(money=money(item.value))] if item.value and item.type != "chest" else []
    body = Rect(area.x, area.y + 2, area.width, area.height - 10)
    y = draw.paragraph(term, body._replace(height=2), ", ".join(facts), DIM)
    text = "\n\n".join(filter(None, (capital(summary(item)), item.description, _rival(view, item))))
    draw.paragraph(term, body._replace(y=y + 1, height=body.bottom - y), text)
    term.put(area.x, area.bottom - 6, "─" * area.width, FRAME)
    carried, limit = views.load(game)
    load = _("{carried}/{limit} lb").format(carried=carried, limit=limit)
    term.put(area.x, area.bottom - 5, money(game.state.gold), STRONG, area.width)
    term.put(area.right - width(load) + 1, area.bottom - 5, load, DIM)
    view.log.draw(term, Rect(area.x, area.bottom - 3, area.width, 4), since)


def _rival(view: View, item: Item) -> str:
    """What the leader has in use in its place, to compare it with."""
    worn = members.worn(view.game.state.leader, item.type)
    if not worn or worn == item or item.type not in ("weapon", "armor", "shield"):
        return ""
    return _("In use: {name} ({qualities})").format(name=name_of(worn), qualities=summary(worn))


def pack(view: View) -> None:
    state = view.game.state
    if not state.carried():
        view.tell(_("The pack is empty."))
    world, in_fight = state.world, bool(state.fight)

    def take(item: Item) -> bool:
        offers = views.item_offers(view.game, item)
        action = menu(view.term, name_of(item), offer_choices(offers)) if offers else None
        if not action:
            return True
        if action.verb == "cast":
            return not _cast(view, item)
        view.act(action)
        fits = view.log.fresh_rows(view.term.width // 2 - 6) <= 4
        return fits and not in_fight and is_free(view.game) and view.game.state.world == world

    _browse(view, _("Pack"), _("Use") + "…", lambda: _pack_rows(view), lambda item: item, take)


def spells(view: View) -> list[Item]:
    return [item for item in dict.fromkeys(view.game.state.carried()) if item.type in ("scroll", "staff")]


def cast(view: View) -> None:
    game = view.game
    choices = [Choice(item, name_of(item), summary(item), look=look_of(item, game.adventure)) for item in spells(view)]
    if not choices:
        view.tell(_("You have no scroll or staff to cast from."))
    elif item := menu(view.term, _("Cast"), choices):
        _cast(view, item)


def _cast(view: View, item: Item) -> bool:
    if targets := magic.targets(view.game, item):
        return choose_offer(view, name_of(item), targets, _("On which?"))
    view.act(Action("cast", item=item))
    return True


def trade_in(view: View, title: str, offers: Callable[[], Iterable[Offer]]) -> None:
    """Buy or sell, one object after another."""

    def rows() -> list[Row[Action]]:
        return [
            _row(view, offer.action, offer.action.item, money(offer.price), count=count)
            for offer, count in Counter(offers()).items()
            if offer.action.item
        ]

    def take(action: Action) -> bool:
        view.act(action)
        return bool(view.game.state.talking) and is_free(view.game)

    _browse(view, title, title, rows, _item_of, take)


def _item_of(action: Action) -> Item:
    assert action.item
    return action.item


def give(view: View) -> None:
    def take(item: Item) -> bool:
        view.act(Action("give", item=item, who=view.game.state.talking))
        return False

    _browse(view, _("Give"), _("Give"), lambda: _pack_rows(view), lambda item: item, take)
