"""A text block's lines as rows of a screen, each labelled with what its speaker's class does with it."""

import re
from copy import replace
from functools import cache
from typing import TYPE_CHECKING, Any, Literal

from dcformats import Character, Line, TextBlock
from dcformats.limits import MAX_LINE, MAX_NAME
from dcformats.vocabulary import Role
from dcworld.content.language import keyword_key, mentions
from dcworld.content.speech import DEFAULT_LINES, DEFAULT_PASSWORD, LINE_USES
from dcworld.editor.screens.census import census
from dcworld.editor.screens.fields import entry_for, slot_of
from dcworld.editor.screens.lists import Listing
from dcworld.editor.screens.places import Place
from dcworld.editor.screens.sharing import TextPlace, open_shared
from dcworld.editor.screens.summaries import condition_tag
from dcworld.term.form import Entry
from dcworld.term.textarea import write_text

if TYPE_CHECKING:
    from dcworld.editor.screens.record_screen import RecordScreen

_LABELS = {
    "guard": ("Greeting", "On leaving", "On a bribe", "On hearing it", "Not used"),
    "quester": ("Greeting", "The quest", "On delivery", "None left", ""),
    "beggar": ("Plea", "For a coin"),
    "teller": ("Reading",),
    "monster": ("Battle cry", "Not used"),
    "off-duty-guard": ("Not used",),
}
"""By position, as `LINE_USES` is. A line without a label goes by its keyword."""
_SPECIAL = {"hello": ("Greeting", 0), "default": ("Other words", 1)}
_PASSWORD_LINE = 3
_AS_TEXT = "One line each. Start a line with [keyword] to make it the answer to that word."


class SpeechPlace(TextPlace):
    """A character's text, with the class's own lines standing in for those not yet written."""

    def get(self) -> TextBlock:
        assert self.owner
        block, role = super().get(), self.owner.get().role
        usual = [Line(say=say) for say in DEFAULT_LINES.get(role, ())]
        if role == "guard" and not block.lines:
            usual[_PASSWORD_LINE] = replace(usual[_PASSWORD_LINE], keyword=DEFAULT_PASSWORD)
        if block.lines and role not in ("guard", "quester"):
            return block
        return replace(block, lines=(*block.lines, *usual[len(block.lines) :]))


class Lines(Listing):
    """`role` is the speaker's class; it is empty for what is read, and None where that is not known."""

    def __init__(
        self, screen: RecordScreen[Any], place: Place[Any], role: Role | Literal[""] | None, prefix: str = ""
    ) -> None:
        super().__init__(screen, place, TextBlock.FIELDS["lines"], prefix)
        self.role = role
        self.labels = _LABELS.get(role or "", ("",))
        self.uses: tuple[str, ...] = LINE_USES[role] if role else ()

    def entries(self) -> list[Entry]:
        lines = self.values
        entries = []
        if self.role and self.role not in _LABELS:
            said = {keyword_key(line.keyword) for line in lines}
            entries += [self._unwritten(keyword) for keyword in _SPECIAL if keyword not in said]
        for index, line in enumerate(lines):
            if self.role == "guard" and index == _PASSWORD_LINE:
                entries.append(self._password(line))
            entries.append(self._row(index, line))
        if len(entries) > 1 and entries[0].name.endswith("default") and keyword_key(lines[0].keyword) == "hello":
            entries[:2] = entries[1], entries[0]
        if len(lines) < self.kind.most:
            entries += self._adders(len(lines))
        for entry in entries:
            entry.actions = {"ctrl+o": ("As text", self._write_all), **entry.actions}
        return entries or [Entry(self.name, help=self._use(0), empty="Nothing")]

    def _label(self, index: int) -> str:
        return self.labels[min(index, len(self.labels) - 1)]

    def _use(self, index: int) -> str:
        return self.uses[min(index, len(self.uses) - 1)] + "." if self.uses else "One line of the text."

    def _row(self, index: int, line: Line) -> Entry:
        place = self.at(index)
        entry = entry_for(self.screen, place, slot_of(place, Line.FIELDS["say"]))
        entry.name, entry.label, entry.help = self.row_name(index), self._label(index), self._use(index)
        if not entry.label and line.keyword:
            entry.label, position = _SPECIAL.get(keyword_key(line.keyword), (f"“{line.keyword}”", 2))
            entry.help = f"{LINE_USES['civilian'][position]}. {Line.FIELDS['say'].help}"
        entry.tag, entry.empty = condition_tag(self.screen, place), "(nothing)"
        entry.actions = {"ctrl+e": ("More", lambda: open_shared(self.screen.editor, place))}
        if index >= len(self.labels) - 1:
            entry.actions = {**entry.actions, **self.actions(index)}
        if isinstance(self.place, TextPlace):
            entry.note = self.place.sharing
        return entry

    def _unwritten(self, keyword: str) -> Entry:
        label, position = _SPECIAL[keyword]

        def accept(typed: str) -> None:
            lines = self.values
            greets = bool(lines) and keyword_key(lines[0].keyword) == "hello"
            lines.insert(min(position, greets), Line(keyword=keyword, say=typed))
            self.store(lines)

        help = f"{self._use(position)} Until you write one, a usual phrase is said."
        return Entry(
            f"{self.name}.{keyword}", label, "", help, "A usual phrase", limit=MAX_LINE, accept=accept,
            before=self.place.claim,
        )  # fmt: skip

    def _adders(self, count: int) -> list[Entry]:
        adders = []
        label = self._label(count)
        if not self.role or label not in ("", "Not used"):
            adder = self.typed_adder("Type a line", MAX_LINE, lambda typed: Line(say=typed))
            adder.help = self._use(count)
            adders.append(adder)
        if self.role != "" and not label:
            adder = self.typed_adder("Type a keyword", MAX_NAME, lambda typed: Line(keyword=typed.strip()))
            adder.name, adder.help = f"{self.name}.topic", Line.FIELDS["keyword"].help + " Then type the answer."
            adder.after = lambda: self.screen.go_to(self.row_name(count))
            adders.append(adder)
        return adders

    def _password(self, line: Line) -> Entry:
        place = self.at(_PASSWORD_LINE)
        help = "The word that makes the guard stand aside. Its first eight letters count."
        slot = slot_of(place, Line.FIELDS["keyword"])._replace(
            name=f"{self.name}.password", label="Password", help=help
        )
        entry = entry_for(self.screen, place, slot)
        entry.empty = "None"
        if line.keyword:
            entry.note = cache(lambda: self._told_by(line.keyword))
        return entry

    def _told_by(self, word: str) -> str:
        adventure, counted = self.screen.editor.adventure, census(self.screen.editor).advance()
        own = self.place.get().number
        blocks = [b for b in adventure.texts.values() if any(mentions(line.say, word) for line in b.lines)]
        users = [user for block in blocks if block.number != own for user in counted.tally("text", block.number).users]
        tellers = [f"{user.name}, in {user.place}" if user.place else user.name for user in users]
        tellers += ["a hint"] * any(mentions(hint, word) for hint in adventure.settings.hints)
        return f"Told by {'; '.join(tellers)}." if tellers else "No other text or hint mentions it."

    def _write_all(self) -> bool:
        if not self.place.claim():
            return False
        old = self.values

        def take(text: str) -> str | None:
            lines = lines_from_text(text, old)
            for number, line in enumerate(lines, 1):
                for field in (Line.FIELDS["keyword"], Line.FIELDS["say"]):
                    if problem := field.kind.problem(getattr(line, field.name)):
                        return f"Line {number} {problem}."
            if problem := self.kind.problem(lines):
                return f"The text {problem}."
            self.store(lines)
            return None

        screen = self.screen
        return write_text(screen.term, "Text", lines_as_text(old), take, help=_AS_TEXT, drafting=screen.drafting)


def lines_as_text(lines: list[Line]) -> str:
    return "\n".join(f"[{it.keyword}] {it.say}" if it.keyword or it.say.startswith("[") else it.say for it in lines)


def lines_from_text(text: str, old: list[Line]) -> list[Line]:
    """A line keeps its conditions if its words, its keyword or, failing those, its position stayed."""
    unused: dict[int, Line] = dict(enumerate(old))
    rows = text.split("\n") if text else []
    while len(rows) > len(old) and not rows[-1].strip():
        rows.pop()
    lines: dict[int, Line] = {}
    for index, row in enumerate(rows):
        if (same := next((at for at, line in unused.items() if lines_as_text([line]) == row), None)) is not None:
            lines[index] = unused.pop(same)
    for index, row in enumerate(rows):
        if index not in lines:
            parts = re.fullmatch(r"\[([^\]]*)\] ?(.*)", row)
            keyword, say = (parts[1].strip(), parts[2]) if parts else ("", row)
            like = (at for at, line in unused.items() if (keyword and line.keyword == keyword) or line.say == say)
            lines[index] = replace(unused.pop(next(like, index), Line()), keyword=keyword, say=say)
    return [lines[index] for index in range(len(rows))]


def text_entries(screen: RecordScreen[Any], field: str, heading: str) -> list[Entry]:
    """The lines of the text that one of the screen's fields names."""
    record = screen.record
    speaks = isinstance(record, Character) and field == "text"
    kind = SpeechPlace if speaks else TextPlace
    place = screen.kept.setdefault((field, kind), kind(screen.editor, None, screen.home, field))
    role: Any = record.role if speaks else "civilian" if isinstance(record, Character) else ""
    entries = Lines(screen, place, role, f"{field}.").entries()
    entries[0].section = heading
    return entries
