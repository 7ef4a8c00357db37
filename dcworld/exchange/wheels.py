"""An adventure's code wheels on paper."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element, SubElement, tostring

from wcwidth import ljust, wcswidth

from dcformats import Adventure, Effect, walk
from dcworld.content.language import _
from dcworld.exchange.translation.survey import whereabouts
from dcworld.minigames import catalog
from dcworld.minigames.code_wheel import CodeWheel

# In millimetres, on a page that fits both A4 and Letter.
_PAGE = (200, 270)
_OUTER, _INNER = 70, 56
_ANSWERS_AT, _WINDOW = (14, 42), 7


def wheels_of(adventure: Adventure) -> Iterator[tuple[str, CodeWheel]]:
    """Each different wheel, after the first place that starts it."""
    seen = set()
    worlds = map(adventure.worlds.peek, adventure.worlds)
    placed = ((world, thing) for world in worlds for thing in (*world.triggers, *world.objects, *world.characters))
    for trail in (*((stats,) for stats in adventure.stats.values()), *(t for t in placed if _can_start(t[1]))):
        for effect in walk(trail[-1]):
            if isinstance(effect, Effect) and effect.game == "code-wheel" and effect.params not in seen:
                seen.add(effect.params)
                if isinstance(wheel := catalog.start(effect.game, effect.params, adventure, 0), CodeWheel):
                    yield whereabouts(trail), wheel


def _can_start(thing: object) -> bool:
    return any(vars(thing).get(name) for name in ("then", "otherwise", "triggers", "contents"))


def as_table(play: CodeWheel) -> str:
    """The answer for each actor, down, and each symbol, across."""
    rows = [["", *(symbol.name for symbol in play.symbols)]]
    for number, actor in enumerate(play.actors):
        rows.append([actor.name, *(play.answers[play.wheel.answer(number, j)] for j in range(play.wheel.size))])
    rows = [[" ".join(text.split()) for text in row] for row in rows]
    widths = [max(map(wcswidth, column)) for column in zip(*rows, strict=True)]
    return "\n".join("  ".join(map(ljust, row, widths, strict=True)).rstrip() for row in rows)


def as_svg(play: CodeWheel) -> bytes:
    width, height = _PAGE
    page = Element("svg", xmlns="http://www.w3.org/2000/svg", width=f"{width}mm", height=f"{height}mm")
    page.attrib |= {"viewBox": f"0 0 {width} {height}", "font-family": "sans-serif", "text-anchor": "middle"}
    outer, inner = _disc(page, _OUTER, 2 + _OUTER), _disc(page, _INNER, 5 + 2 * _OUTER + _INNER)
    near, far = _ANSWERS_AT
    room = 250 / play.wheel.size

    def turned(disc: Element, place: int, quarter: int = 0) -> Element:
        return SubElement(disc, "g", transform=f"rotate({360 * place / play.wheel.size - 90 * quarter:.2f})")

    for place in range(play.wheel.size):
        _text(turned(outer, place), play.actors[place].name, 0, -_OUTER + 9, room)
        _text(turned(outer, place, 1), play.answers[place], (near + far) / 2, 1.2, far - near - 2)
        _text(turned(inner, place), play.symbols[place].name, 0, -_INNER + 7, room)
        window = turned(inner, play.wheel.window(place), 1)
        box = {"x": near, "y": -_WINDOW / 2, "width": far - near, "height": _WINDOW, "fill": "#ddd", "stroke": "black"}
        SubElement(window, "rect", {name: str(value) for name, value in box.items()} | {"stroke-width": "0.2"})
        _text(window, play.symbols[place].name, far - 9, -_WINDOW / 2 - 1, 17, 3)
    advice = _("Cut out both discs and the grey windows. Pin the small disc on the large one.")
    _text(page, advice, width / 2, height - 7, width - 10)
    _text(page, play.disclaimer(), width / 2, height - 2, width - 10, 3)
    return bytes(tostring(page, "utf-8", xml_declaration=True))


def _disc(page: Element, radius: int, y: int) -> Element:
    disc = SubElement(page, "g", transform=f"translate({_PAGE[0] / 2} {y})")
    for size in (radius, 1):
        SubElement(disc, "circle", {"r": str(size), "fill": "none", "stroke": "black", "stroke-width": "0.3"})
    return disc


def _text(parent: Element, text: str, x: float, y: float, room: float, largest: float = 4) -> None:
    size = min(largest, room / (0.55 * max(1, wcswidth(text))))
    SubElement(parent, "text", {"x": f"{x:g}", "y": f"{y:g}", "font-size": f"{size:.2f}"}).text = text
