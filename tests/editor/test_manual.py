"""The key table of docs/editor.md comes from the command table. Run this module to write it again."""

import re

from dcworld.editor.helping import keys_text
from dcworld.editor.table import COMMANDS, GROUPS
from tests.conftest import ROOT

PAGE = ROOT / "docs" / "editor.md"


def row(command):
    keys = keys_text(command) if command.keys else ""
    name = f"`:{command.name}`" if command.listed else ""
    return f"| {' '.join(f'`{key}`' for key in keys.split())} | {name} | {command.help} |\n"


def current_page():
    tables = "".join(
        f"\n### {group}\n\n| Keys | Name | Does |\n|---|---|---|\n"
        + "".join(row(command) for command in COMMANDS if command.group == group)
        for group in GROUPS
    )
    before, _, after = re.split(r"(?s)(?<=test_manual`\. -->\n)(.*)(?=<!-- End)", PAGE.read_text(encoding="utf-8"))
    return f"{before}{tables}\n{after}"


def test_the_key_table_is_current():
    assert PAGE.read_text(encoding="utf-8") == current_page(), "run: python -m tests.editor.test_manual"


if __name__ == "__main__":
    PAGE.write_text(current_page(), encoding="utf-8", newline="\n")
