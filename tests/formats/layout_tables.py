"""The tables of docs/formats.md, from the declarations. `python -m tests.formats.layout_tables` rewrites them."""

import pkgutil
import textwrap
from importlib import import_module
from pathlib import Path

import dcformats
from dcformats import BLOCK_IDS, kinds
from dcformats.layout import cells

PAGE = Path(__file__).resolve().parents[2] / "docs" / "formats.md"
MARK = "<!-- What follows is written by `python -m tests.formats.layout_tables`. -->\n"
_CELLS = {"B": "u8", "H": "u16", "L": "u32", "h": "i16", "l": "i32"}


def _type(kind, choices, name):
    numbers = [_CELLS[cell.fmtstr[1:]] for cell in cells(kind)]
    match kind:
        case kinds.Number():
            return numbers[0] + (f" none={kind.high + 1}" if kind.optional else "")
        case kinds.Flag():
            return "flag"
        case kinds.Choice():
            return f"{'optional ' * kind.optional}choice {choices.setdefault(kind.options, name)}"
        case kinds.Pair():
            return f"pair {' '.join(numbers)}"
        case kinds.Tree():
            return "tree"
        case kinds.Text():
            return "text"
        case kinds.Blob():
            return "bytes"
        case kinds.Many():
            return f"list {numbers[0]} of {_type(kind.each, choices, name)}"
        case kinds.Maybe():
            return f"maybe {kind.each.record_type.__name__}"
    return kind.record_type.__name__


def _entry(name, parts):
    lines = textwrap.wrap(", ".join(part.replace(" ", "\0") for part in parts), 114, break_on_hyphens=False)
    return "".join(f"{line}\n" for line in (name, *(f"  {line}" for line in lines))).replace("\0", " ")


def tables():
    for module in pkgutil.iter_modules(dcformats.__path__):
        import_module(f"dcformats.{module.name}")
    choices, records = {}, []
    for name, record in sorted(kinds.RECORD_TYPES.items()):
        if record.FIELDS and record.__module__.startswith("dcformats."):
            fields = [f"{key}: {_type(field.kind, choices, f'{name}.{key}')}" for key, field in record.FIELDS.items()]
            records.append(_entry(name, fields))
    numbered = [_entry(name, options) for options, name in choices.items()]
    blocks = _entry("block", [f"{number} {id}" for number, id in enumerate(BLOCK_IDS)])
    sections = {"Records": "".join(records), "Choices": "".join(numbered), "Blocks": blocks}
    return "".join(f"\n## {title}\n\n```\n{text}```\n" for title, text in sections.items())


def page():
    return PAGE.read_text("utf-8").partition(MARK)[0] + MARK + tables()


if __name__ == "__main__":
    PAGE.write_text(page(), "utf-8")
