"""The tables of docs/source.md, from the declarations. `python -m tests.formats.source_tables` rewrites them."""

from pathlib import Path

import dcformats
from dcformats import kinds

PAGE = Path(__file__).resolve().parents[2] / "docs" / "source.md"
MARK = "<!-- What follows is written by `python -m tests.formats.source_tables`. -->\n"
_HEADINGS = {
    "Settings": "Top level", "World": "World", "Door": "Door", "Item": "Object", "Character": "Character",
    "TextBlock": "Text", "Line": "Line", "Stats": "Stats", "Trigger": "Trigger", "Condition": "Condition",
    "Effect": "Effect", "Option": "Option", "OwnBlock": "Block", "OwnPicture": "Picture", "Stamp": "Stamp",
    "Puzzle": "Puzzle", "Step": "Step", "PuzzleThing": "Puzzle thing",
}  # fmt: skip
_PLAIN = {
    kinds.BlockNumber: "a block's name", kinds.Money: "silver", kinds.Flag: "true or false", kinds.Point: "`[x, y]`",
    kinds.Destination: "`[world, door]`", kinds.Dice: "a roll", kinds.Tree: "a table", kinds.Blocks: "rows of text",
}  # fmt: skip


def _values(kind):
    match kind:
        case _ if type(kind) in _PLAIN:
            return _PLAIN[type(kind)]
        case kinds.Number():
            return f"{kind.low} to {kind.high}" + ", or false" * kind.optional
        case kinds.Choice():
            return " ".join(f"`{option}`" for option in kind.options) + ", or false" * kind.optional
        case kinds.Ident():
            return f"id of the {kind.refers}" if kind.refers else "id"
        case kinds.Text():
            return f"text, {kind.longest}"
        case kinds.Many():
            return f"up to {kind.most} of: {_values(kind.each)}"
        case kinds.Maybe():
            return _values(kind.each)
    heading = _HEADINGS[kind.record_type.__name__]
    return f"[{heading}](#{heading.lower().replace(' ', '-')})"


def _default(field):
    if isinstance(field.kind, kinds.BlockNumber):
        return dcformats.BLOCK_IDS[field.default]
    if isinstance(field.default, tuple) and isinstance(field.kind, kinds.Many):
        return ", ".join(field.default)
    shown = type(field.default) in (int, str, bool)
    return str(field.default).replace("True", "true").replace("False", "false") if shown else ""


def _row(field):
    meanings = [field.help, *(f"*{variant}*: {help}" for variant, (_, help) in field.wording.items())]
    only = f"For {', '.join(field.only)}. " if field.only else ""
    return f"| `{field.key}` | {_values(field.kind)} | {_default(field)} | {only}{' '.join(meanings).strip()} |\n"


def page():
    tables = (
        f"\n### {heading}\n\n| Key | Values | Default | Meaning |\n|---|---|---|---|\n"
        + "".join(map(_row, getattr(dcformats, name).FIELDS.values()))
        for name, heading in _HEADINGS.items()
    )
    return PAGE.read_text("utf-8").partition(MARK)[0] + MARK + "".join(tables)


if __name__ == "__main__":
    PAGE.write_text(page(), "utf-8")
