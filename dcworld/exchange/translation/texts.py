"""Every text that a player can read, found through the declarations, and the key that a translation knows it by."""

from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from operator import is_not
from typing import Any, NamedTuple

from dcformats import Character, Effect, Item, OwnBlock, Settings, Summary, TextBlock, World, pages
from dcformats.kinds import Many, Nested, Text, Tree
from dcformats.records import Declared, Field, changed, entries
from dcworld.content.language import keyword_stem, spelling_key

NAME, KEYWORD, ADVENTURE = "name", "keyword", "adventure"
"""Quests match names, and talk matches keywords, by their text. So each has one translation for the whole adventure."""
RESERVED_KEYWORDS = ("hello", "default")
_NAMED = (Item, Character, World, Summary, OwnBlock)
_NOUNS: dict[type, str] = {Item: "object", Summary: "world"}

type Key = tuple[str, str]


class Spot(NamedTuple):
    """Where a text is."""

    context: str
    trail: tuple[Declared, ...]
    """The record that has it, after the ones that hold that."""
    part: str
    """The field, with the path within a minigame's parameters."""


type Change = Callable[[Spot, str], str]


@lru_cache(4096)
def key_of(context: str, text: str) -> Key:
    if context == KEYWORD:
        return context, keyword_stem(text)
    return context, spelling_key(text) if context == NAME else text


def owner_of(trail: Iterable[Declared]) -> str:
    """The innermost record that keeps its identity, such as `object 3fa9c2` or `text 12`."""
    for record in reversed(tuple(trail)):
        if isinstance(record, TextBlock):
            return f"text {record.number}"
        if isinstance(record, Settings):
            return ADVENTURE
        if "id" in record.FIELDS:
            return f"{_NOUNS.get(type(record)) or type(record).__name__.lower()} {vars(record)['id']}"
    return ""


def reworded[R: Declared](record: R, change: Change, trail: tuple[Declared, ...] = ()) -> R:
    """The record with `change(spot, text)` in place of each text that a player can read, at any depth."""
    trail, held, values = (*trail, record), vars(record), {}
    record_type: type = type(record)
    for field, nested, listed in _plan(record_type, record.variant):
        if not (old := held[field.name]):
            continue
        if not listed:
            new = reworded(old, change, trail) if nested else _changed_text(old, field, trail, change)
            if new is not old:
                values[field.name] = new
            continue
        new = [reworded(one, change, trail) if nested else _changed_text(one, field, trail, change) for one in old]
        if any(map(is_not, new, old, strict=True)):
            values[field.name] = new
    return changed(record, values) if values else record


def by_page(text: str, spot: Spot, change: Change) -> str:
    """An introduction or ending, changed a page at a time."""
    before = pages(text)
    after = [change(spot, page) for page in before]
    return text if after == before else "\nPAGE\n".join(after) + "\n"


def _changed_text(text: str, field: Field, trail: tuple[Declared, ...], change: Change) -> Any:
    record = trail[-1]
    if not text.strip() or (field.name == KEYWORD and keyword_stem(text) in RESERVED_KEYWORDS):
        return text
    if field.name == KEYWORD or (field.name == NAME and isinstance(record, _NAMED)):
        return change(Spot(field.name, trail, field.name), text)
    spot = Spot(owner_of(trail), trail, field.name)
    if isinstance(field.kind, Tree):
        from dcworld.minigames import catalog

        game = vars(record)["game"]
        return catalog.with_texts(game, text, lambda path, old: change(spot._replace(part=f"{game} {path}"), old))
    return (
        by_page(text, spot, change) if isinstance(record, Settings) and field.name == "ending" else change(spot, text)
    )


@cache
def _plan(record_type: type[Declared], variant: str | None) -> list[tuple[Field, bool, bool]]:
    """The fields that can hold a shown text: whether each holds records, and whether it is a list."""
    plan = []
    for field in record_type.FIELDS.values():
        kind = entries(field.kind, ())[0]
        shown = (isinstance(kind, Text) and kind.shown) or (isinstance(kind, Tree) and record_type is Effect)
        if field.applies(variant) and (shown or isinstance(kind, Nested)):
            plan.append((field, isinstance(kind, Nested), isinstance(field.kind, Many)))
    return plan
