"""Text blocks and statistics records, which several may share: picking one, making one, and changing one safely."""

from collections.abc import Callable, Container
from copy import replace
from itertools import chain
from typing import TYPE_CHECKING, Any, Literal

from dcformats import Character, Stats, TextBlock, renewed
from dcformats.characters import RESERVED_STATS
from dcformats.limits import MAX_NAME, MAX_TEXT_NUMBER
from dcworld.content.stats import predefined, stats_of
from dcworld.editor.editor import count_of
from dcworld.editor.history import Refused
from dcworld.editor.naming import name_of
from dcworld.editor.screens.census import Tally, census
from dcworld.editor.screens.choosing import listed_entry, numbered
from dcworld.editor.screens.places import Place
from dcworld.editor.screens.summaries import stats_name, text_name
from dcworld.term.dialogs import choose
from dcworld.term.form import Entry
from dcworld.term.form_fields import Slot
from dcworld.term.picker import Picker, Row

if TYPE_CHECKING:
    from dcworld.editor.editor import Editor
    from dcworld.editor.screens.record_screen import RecordScreen

STATS_HEADING = "Lv   HP  AC"


class SharedPlace[R: (TextBlock, Stats)](Place[R]):
    """The record of a number, or the one that a field of its `owner` names. Before a change, it offers a copy."""

    target: Literal["text", "stats"]

    def __init__(self, editor: Editor, number: int | None, owner: Place[Any] | None = None, field: str = "") -> None:
        self.editor, self._number, self.owner, self.field = editor, number, owner, field
        self.live = owner is None or owner.live
        self._agreed: int | None = None
        self._copy: int | None = None

    @property
    def number(self) -> int | None:
        if not self.owner:  # A copy may have been taken back since it was made.
            return self._copy if self._copy in self._shelf() else self._number
        number: int | None = getattr(self.owner.get(), self.field)
        return number

    def is_stored(self) -> bool:
        """False for a predefined or default record, which stands in until it is changed."""
        return self.number in self._shelf()

    def _shelf(self) -> Container[int | None]:
        return self.editor.adventure.texts if self.target == "text" else self.editor.adventure.stats

    def free_number(self) -> int:
        raise NotImplementedError

    def put(self, record: R) -> None:
        if record != self.get():
            self._file(record, self.free_number() if self.number is None else self.number)

    def try_draft(self, store: Callable[[], object]) -> None:
        if self.owner:
            self.owner.try_draft(store)
        else:
            store()

    def others(self) -> Tally:
        return census(self.editor).tally(self.target, self.number)

    def sharing(self) -> str:
        """Who else uses it, as a sentence; empty if nobody does."""
        tally = self.others()
        about = "" if tally.is_whole else "at least "
        if not self.owner:
            return f"Shared by {about}{tally.total:,}: {tally.names()}." if tally.total > 1 else ""
        others = tally.total - self.owner.live
        names = tally.names(self.owner.get())
        return f"Shared with {about}{count_of(others, 'other')}: {names}." if others > 0 else ""

    def claim(self) -> bool:
        if self.owner and not self.owner.claim():
            return False
        if self.number is None or self.number == self._agreed:
            return True
        census(self.editor).advance()
        if not self.sharing():
            census(self.editor).finish()
        answer: str | None = "a"
        if sharing := self.sharing():
            mine = f"Change a copy, for {name_of(self.owner.get())} alone" if self.owner else "Change a new copy"
            answers = {"c": mine, "a": "Change it for all of them"}
            answer = choose(self.editor.term, sharing, answers, name_of(self.get()), "c" if self.owner else "a")
        elif self.owner and self.target == "stats" and not self.is_stored() and self.number in predefined():
            answer = "c"  # Every later character starts from a predefined record.
        if answer == "c":
            self.copy()
        if answer:
            self._agreed = self.number
        return answer is not None

    def copy(self) -> None:
        """Go on with a copy under a new number."""
        record = self.get()
        name = name_of(self.owner.get()) if self.owner else f"Copy of {record.name or record.number}"
        self._file(replace(renewed(record), name=name[:MAX_NAME]), self.free_number())

    def _file(self, record: R, number: int) -> None:
        self.editor.session.put(replace(record, number=number))
        self._copy = number
        if self.owner:
            self.owner.set(**{self.field: number})


class TextPlace(SharedPlace[TextBlock]):
    target = "text"

    def get(self) -> TextBlock:
        number = self.number
        stored = None if number is None else self.editor.adventure.texts.get(number)
        return stored or TextBlock(number=number or 0, name=name_of(self.owner.get()) if self.owner else "")

    def free_number(self) -> int:
        return free_text_number(self.editor)


class StatsPlace(SharedPlace[Stats]):
    target = "stats"

    def get(self) -> Stats:
        number = self.number or 0
        return stats_of(self.editor.adventure, number) or Stats(number=number)

    def free_number(self) -> int:
        return free_stats_number(self.editor)


def free_text_number(editor: Editor) -> int:
    """One that nothing is known to name. While the count is not whole, it leaves room for a prisoner's next text."""
    texts, counted = editor.adventure.texts, census(editor).advance()
    first = min(max(texts, default=0) + 2, MAX_TEXT_NUMBER) if counted.is_behind() else 1
    for number in chain(range(first, MAX_TEXT_NUMBER + 1), range(1, first)):
        if number not in texts and not counted.count("text", number):
            return number
    raise Refused("Every number for a text block is in use. Delete one in the list that T opens.")


def free_stats_number(editor: Editor) -> int:
    counted = census(editor).advance()
    for number in range(max(predefined()) + 1, 256):
        if number not in editor.adventure.stats and not counted.count("stats", number):
            return number
    raise Refused("All 256 statistics records are in use. Delete one in the list that S opens.")


def text_rows(editor: Editor) -> list[Row[Any]]:
    return [
        Row(number, text_name(block), count_of(len(block.lines), "line"), also=str(number))
        for number, block in sorted(editor.adventure.texts.items())
    ]


def stats_rows(editor: Editor) -> list[Row[Any]]:
    from dcformats.saves import Member
    from dcworld.engine.members import armor_class

    rows = []
    records = sorted((predefined() | editor.adventure.stats).items(), key=lambda pair: pair[0] in predefined())
    for number, stats in records:
        armor = armor_class(Member(stats=stats))
        figures = f"{stats.level:2} {stats.hit_points:4} {armor:3}"
        group = "Predefined" if number in predefined() else "Your own"
        rows.append(Row(number, stats_name(stats), figures, group, also=str(number)))
    return rows


def open_shared(editor: Editor, place: Place[Any]) -> bool:
    from dcworld.editor.screens.opening import screen_for

    return screen_for(editor, place).run()


def new_text(editor: Editor, name: str) -> int:
    number = free_text_number(editor)
    editor.session.put(TextBlock(number=number, name=name[:MAX_NAME]))
    return number


def new_stats(editor: Editor, name: str, like: int | None = None) -> int | None:
    """Copy a record that the author picks, and open its screen."""
    rows = stats_rows(editor)
    source = Picker(editor.term, "Start from", rows, current=like, heading=STATS_HEADING, verb="Copy").run()[1]
    if source is None:
        return None
    place = StatsPlace(editor, source)
    place.copy()
    if name:
        place.set(name=name[:MAX_NAME])
    return place.number if open_shared(editor, place) else None


def text_entry(screen: RecordScreen[Any], owner: Place[Any], slot: Slot) -> Entry:
    editor, place = screen.editor, TextPlace(screen.editor, None, owner, slot.name)
    nothing = "None"
    if isinstance(owner.get(), Character):
        nothing = "The usual words" if slot.name == "text" else "The next text block"
    entry = listed_entry(
        screen,
        slot,
        "" if slot.value is None else text_name(place.get()) if place.is_stored() else f"Text {slot.value} (missing)",
        lambda: [Row(None, nothing), *text_rows(editor)],
        {"New text": lambda typed: new_text(editor, typed or name_of(owner.get()))},
        empty=nothing,
        note=place.sharing,
        actions={"ctrl+e": ("Open", lambda: open_shared(editor, place))},
    )
    return numbered(entry, slot, lambda: [None, *editor.adventure.texts])


def stats_entry(screen: RecordScreen[Any], owner: Place[Any], slot: Slot) -> Entry:
    editor, place = screen.editor, StatsPlace(screen.editor, None, owner, slot.name)
    stats = stats_of(editor.adventure, slot.value)

    def store(number: int) -> None:
        if number in RESERVED_STATS:
            raise Refused("Records 1 to 15 are reserved for companions who leave the party.")
        slot.set(number)

    guarded = slot._replace(set=store)
    entry = listed_entry(
        screen,
        guarded,
        stats_name(stats) if stats else f"Statistics {slot.value} (missing)",
        lambda: stats_rows(editor),
        {"New, from a copy…": lambda typed: new_stats(editor, typed or name_of(owner.get()), slot.value)},
        STATS_HEADING,
        tag=f"level {stats.level}, {stats.hit_points} hit points" if stats else "",
        note=place.sharing,
        actions={"ctrl+e": ("Open", lambda: open_shared(editor, place))},
    )
    return numbered(entry, guarded, lambda: [*predefined(), *editor.adventure.stats])
