"""Dialogs, the picker, the pager and the text editor, by keys."""

import ast
import sys
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import dcworld.term
from dcworld.term import dialogs
from dcworld.term.keys import Mouse, Paste
from dcworld.term.pager import page
from dcworld.term.picker import Row, pick
from dcworld.term.textarea import write_text
from dcworld.term.words import WORDS
from tests.support.terminal import SEQUENCES, InProcess, OutOfKeys, ScriptedTerminal, keys_of

ROWS = [
    Row("deep", "Deep water", group="Water"),
    Row("tall", "Tall grass", group="Land", help="Hides things."),
    Row("grass", "Grass", group="Land"),
    Row("new", "+ New", always=True),
]


def edit_text(term, title, text):
    taken = []
    return taken[0] if write_text(term, title, text, taken.append) else None


@pytest.mark.parametrize(
    ("keys", "picked"),
    [
        ("grass\n", "grass"),
        ("GRA\n", "grass"),
        ("deep-water\n", "deep"),
        ("\t\n", "tall"),
        ("zz\n", "new"),
        ("\x1b", None),
    ],
)
def test_picking(keys, picked):
    assert pick(ScriptedTerminal(keys_of(keys)), "Blocks", ROWS) == picked


def test_the_picker_narrows_and_takes_clicks():
    with InProcess(lambda term: pick(term, "Blocks", ROWS)) as t:
        t.type("gr").wait_for("2 / 3", "► Grass").wait_gone("Deep")
        t.click(*t.find("Tall")).wait_for("Hides things.").press(Mouse("click", *t.find("Tall")))
        assert t.wait_exit() == "tall"


def test_questions_in_another_language():
    term = ScriptedTerminal(["y", "O"])
    term.translate = lambda words: {"Yes": "Oui", "No": "Non"}.get(words, words)
    assert dialogs.confirm(term, "Partir ?", default=False)
    assert "O  Oui" in term.text


def test_every_phrase_of_the_widgets_is_listed_for_translators():
    phrases = {
        node.args[0].value
        for path in Path(dcworld.term.__file__).parent.glob("*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Call) and ast.unparse(node.func).endswith(("say", "translate"))
        if isinstance(node.args[0], ast.Constant)
    }
    assert phrases | {"Pick", "Enter", "Esc"} == set(WORDS)


def test_a_line_is_checked_and_takes_wide_characters():
    with InProcess(
        lambda term: dialogs.ask(term, "Name?", "old", limit=40, check=lambda s: None if s else "Empty!")
    ) as t:
        t.press("delete", "enter").wait_for("Empty!").type("漢" * 50).press("backspace", "a", "enter")
        assert t.wait_exit() == "漢" * 39 + "a"


def test_progress_appears_late_and_cancels():
    term = ScriptedTerminal([None, "esc"])
    with dialogs.progress(term, "Solving") as report:
        report(1, 4)
        assert not term.frame
        term.now = 1
        report(2, 4)
        assert "50%" in term.text
        term.now = 2
        with pytest.raises(dialogs.Cancelled):
            report(3, 4)


def test_a_long_message_scrolls():
    with InProcess(lambda term: dialogs.message(term, "\n".join(f"line {n}." for n in range(99)))) as t:
        t.wait_for("line 0.").press("end").wait_for("line 98.").wait_gone("line 0.")


def test_text_is_typed_wrapped_and_undone():
    with InProcess(lambda term: edit_text(term, "Introduction", "")) as t:
        t.type("word " * 20 + "end\nsecond oops").press("ctrl+z", "up", "up", "X", Paste("a\tb\nc\x1b"), "esc")
        t.wait_for("Keep the changes?").press("y")
        assert t.wait_exit() == "word woXa   b\nc?rd " + "word " * 18 + "end\nsecond "


def test_text_is_rescued_when_the_terminal_goes():
    rescued = []
    with InProcess(lambda term: write_text(term, "Ending", "", rescued.append)) as t:
        t.type("half").hang_up()
    assert rescued == ["half"]


def test_the_outside_editor(monkeypatch, tmp_path):
    script = tmp_path / "my editor.py"
    script.write_text("import sys; open(sys.argv[1], 'w', encoding='utf-16').write('é\\r\\ntwo')", encoding="utf-8")
    monkeypatch.setenv("VISUAL", f'"{sys.executable}" "{script}"')
    assert edit_text(ScriptedTerminal(["ctrl+e", "ctrl+s"]), "Text", "one").split() == ["é", "two"]
    monkeypatch.setenv("VISUAL", "no-such-editor")
    with InProcess(lambda term: edit_text(term, "Text", "one")) as t:
        assert t.press("ctrl+e").wait_for("Could not run").press("enter", "ctrl+s").wait_exit() == "one"


WIDGETS = [
    lambda term, text: dialogs.message(term, text * 30, text),
    lambda term, text: dialogs.confirm(term, text * 300, text),
    lambda term, text: dialogs.ask(term, text, text),
    lambda term, text: page(term, text, [text, [(text, dialogs.KEY), (text, dialogs.TEXT)]]),
    lambda term, text: pick(term, text, [*ROWS, Row(0, text * 9, text, text, help=text)]),
    lambda term, text: edit_text(term, text, text * 9),
]
KEYS = st.sampled_from([*SEQUENCES, "a", "漢", "ctrl+z", "ctrl+k", Paste("x\ny"), (1, 1), (60, 20), (200, 50)])
CLICKS = st.builds(Mouse, st.just("click"), st.integers(0, 80), st.integers(0, 24))


@settings(max_examples=150)
@given(st.sampled_from(WIDGETS), st.text(max_size=12), st.lists(KEYS | CLICKS, max_size=20), st.booleans())
def test_no_keys_or_text_break_a_widget(widget, text, keys, ascii_only):
    term = ScriptedTerminal(keys, ascii_only=ascii_only)
    with suppress(OutOfKeys):
        widget(term, text)
    assert term.text.strip()
