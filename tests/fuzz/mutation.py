"""Changing one field of a record. Most changes of bytes only break a length, and never reach the rules behind it."""

from dcformats import kinds
from dcformats.records import changed, walk
from dcformats.vocabulary import BLOCK_BYTES

_TEXTS = ("", " ", "%s %ld {0}", "é漢", "0", "hello", "minigame.pipes", "pipes", "99d999-999")


def mutated(record, random):
    """The record with one odd value somewhere inside. It may no longer be valid."""
    words = [value for inner in walk(record) for value in vars(inner).values() if isinstance(value, str) and value]
    return _record(record, random, [*_TEXTS, *random.sample(words, min(len(words), 12))])


def _record(record, random, texts):
    variant = getattr(record, record.VARIANT) if record.VARIANT else None
    fields = [field for field in record.FIELDS.values() if field.applies(variant)]
    # A field that holds records has many more places to change than a number has.
    weights = [1 + 6 * (_holds_records(field.kind) and bool(getattr(record, field.name))) for field in fields]
    [field] = random.choices(fields, weights)
    value = _value(field.kind, getattr(record, field.name), random, texts)
    stray = {name: other.default for name, other in record.FIELDS.items() if not other.applies(value)}
    return changed(record, {field.name: value, **(stray if field.name == record.VARIANT else {})})


def _holds_records(kind):
    return isinstance(kind, kinds.Many | kinds.Maybe | kinds.Nested)


def _value(kind, old, random, texts):
    match kind:
        case kinds.BlockNumber():
            return random.choice(BLOCK_BYTES)
        case kinds.Number():
            return random.choice([kind.low, kind.high, kind.low + random.randrange(12), *[None] * kind.optional])
        case kinds.Flag():
            return not old
        case kinds.Choice():
            return random.choice(kind.options)
        case kinds.Pair():
            return tuple(random.choice([0, high, random.randrange(11), random.randrange(11)]) for high in kind.highs)
        case kinds.Text():
            return random.choice(texts)
        case kinds.Blob():
            at = random.randrange(len(old) + 1)
            return old[:at] + bytes([random.choice(BLOCK_BYTES)]) + old[at + 1 :]
        case kinds.Many():
            return _entries(kind.each, list(old), random, texts)
        case kinds.Maybe() if old and random.random() < 0.2:
            return None
        case kinds.Maybe():
            return _value(kind.each, old, random, texts)
    return _record(old or kind.record_type(), random, texts)


def _entries(kind, entries, random, texts):
    at, chance = random.randrange(len(entries) or 1), random.random()
    if not entries or chance < 0.1:
        return [*entries, _value(kind, None, random, texts)]
    replacement = [] if chance < 0.2 else entries[at : at + 1] * 2 if chance < 0.25 else None
    entries[at : at + 1] = [_value(kind, entries[at], random, texts)] if replacement is None else replacement
    return entries
