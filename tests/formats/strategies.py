"""Strategies derived from the field declarations, so that a new field is covered as soon as it is declared."""

import re
from functools import cache

from hypothesis import strategies as st

from dcformats import Adventure, Puzzle, Settings, Stamp, Stats, TextBlock, Trigger, World, kinds
from dcformats.records import changed
from dcformats.story import CHARACTER_EVENTS, OBJECT_EVENTS, WORLD_EVENTS
from dcformats.trees import tree_text
from dcformats.vocabulary import BLOCK_BYTES

AWKWARD = ["'''", '"""', "\\", "\\n", "%s %ld {0}", " edge ", "é漢", "<a>&amp;", "'", "# no", "PAGE", "😀"]
_EVENTS = {"World": WORLD_EVENTS, "Stamp": WORLD_EVENTS, "Item": OBJECT_EVENTS, "Character": CHARACTER_EVENTS}
_DEEPEST = 4


@cache
def texts(longest, lines=False):
    piece = st.sampled_from(AWKWARD + ["\n"] * lines) | st.text(max_size=6)
    return (
        st.lists(piece, max_size=3)
        .map(lambda parts: re.sub(kinds.UNSAFE_CHARACTERS, "", "".join(parts)))
        .map(lambda text: (text if lines else text.replace("\n", ""))[:longest])
    )


_LEAVES = st.booleans() | st.integers(-(2**62), 2**62) | st.floats(allow_nan=False, allow_infinity=False) | texts(20)
_TREES = st.dictionaries(
    texts(10),
    st.recursive(_LEAVES, lambda inner: st.lists(inner, max_size=2) | st.dictionaries(texts(10), inner), max_leaves=3),
    max_size=3,
)
_IDS = st.integers(0, 2**40).map("{:x}".format)


@cache
def values(kind, depth=0):
    match kind:
        case kinds.BlockNumber():
            return st.sampled_from(BLOCK_BYTES)
        case kinds.Number():
            return st.integers(kind.low, kind.high) | (st.none() if kind.optional else st.nothing())
        case kinds.Flag():
            return st.booleans()
        case kinds.Choice():
            return st.sampled_from(kind.options + (None,) * kind.optional)
        case kinds.Pair():
            return st.tuples(*(st.integers(0, high) for high in kind.highs))
        case kinds.Ident():
            return _IDS
        case kinds.Dice():
            return st.sampled_from(["0", "12", "1d8", "2d4+1", "99d999-999"])
        case kinds.Tree():
            return _TREES.map(tree_text)
        case kinds.Text():
            return texts(kind.longest, isinstance(kind, kinds.Prose))
        case kinds.Blocks():
            return st.lists(st.sampled_from(BLOCK_BYTES), min_size=1, max_size=7).map(bytes)
        case kinds.Blob():
            return st.binary(max_size=20)
        case kinds.Many():
            return st.lists(values(kind.each, depth), max_size=min(kind.most, 2)) if depth < _DEEPEST else st.just(())
        case kinds.Maybe():
            return st.none() | values(kind.each, depth) if depth < _DEEPEST else st.none()
    return records(kind.record_type, depth + 1)


@st.composite
def _drawn(draw, record_type, depth):
    fields, variant = record_type.FIELDS, record_type.VARIANT
    chosen = {variant: draw(values(fields[variant].kind))} if variant else {}
    for name, field in fields.items():
        # Leaving some at their defaults keeps examples small, and tests that a default survives.
        wanted = name not in chosen and field.applies(chosen.get(variant))
        if wanted and (name in ("id", "map") or draw(st.integers(0, depth + 1)) <= 1):
            chosen[name] = draw(values(field.kind, depth))
    return _fitted(record_type(**chosen))


def _fitted(record):
    """The record with what depends on its other fields made to agree with them."""
    if events := _EVENTS.get(type(record).__name__):
        record = changed(record, {"triggers": [_on(trigger, events) for trigger in record.triggers]})
    if isinstance(record, World | Stamp):
        width, height = (record.FIELDS[side].kind.low + getattr(record, side) % 3 for side in ("width", "height"))
        placed = {
            part: [
                changed(thing, {"at": (thing.at[0] % width, thing.at[1] % height)}) for thing in getattr(record, part)
            ]
            for part in ("doors", "objects", "characters", "triggers")
        }
        blocks = (record.map * width * height)[: width * height]
        record = changed(record, {"width": width, "height": height, "map": blocks, **placed})
    return record


def _on(trigger, events):
    if trigger.when in events:
        return trigger
    return Trigger(id=trigger.id, when=events[-1], only_if=trigger.only_if, then=trigger.then)


@cache
def records(record_type, depth=0):
    return _drawn(record_type, depth).filter(lambda record: not any(record.faults()))


@st.composite
def adventures(draw):
    adventure = Adventure()
    adventure.settings = draw(records(Settings))
    adventure.intro = draw(texts(200, lines=True))
    for shelf, record_type, key in (
        (adventure.worlds, World, "number"),
        (adventure.texts, TextBlock, "number"),
        (adventure.stats, Stats, "number"),
        (adventure.puzzles, Puzzle, "id"),
        (adventure.stamps, Stamp, "name"),
    ):
        for record in draw(st.lists(records(record_type), min_size=record_type is World, max_size=2)):
            shelf[getattr(record, key)] = record
    return adventure
