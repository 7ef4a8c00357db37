"""The data screens of a puzzle and of its steps."""

from typing import TYPE_CHECKING, Any

from dcformats import Puzzle, Step
from dcformats.puzzles import StepType
from dcformats.records import Field
from dcworld.content.figures import CREATURES
from dcworld.content.language import spelling_key
from dcworld.content.puzzles.pictures import PICTURES
from dcworld.content.puzzles.rules import Fault
from dcworld.content.puzzles.tables import MONSTERS, THINGS
from dcworld.content.words import label
from dcworld.editor.screens.choosing import listed_entry
from dcworld.editor.screens.lists import Listing
from dcworld.editor.screens.places import Inside, OnShelf
from dcworld.editor.screens.record_screen import RecordScreen
from dcworld.exchange.puzzles.files import check_stored, fit_text
from dcworld.term.dialogs import choose
from dcworld.term.form import Entry
from dcworld.term.form_fields import choice_entry
from dcworld.term.picker import Picker, Row

if TYPE_CHECKING:
    from dcworld.editor.editor import Editor

_TYPES: dict[StepType, str] = {
    "find": "An item lies in a spot of its own, perhaps under a monster.",
    "read": "Writing on a wall, or words shown on walking up to a thing.",
    "use": "An item from an earlier find is used up at a thing.",
    "give": "An item from an earlier find is handed to a ghost or a prisoner.",
    "riddle": "A question with two to five answers. A wrong one costs 6 hit points.",
    "levers": "Two to five levers to pull in order. A wrong pull costs 4 hit points.",
    "fight": "A guardian waits in a spot of its own.",
}
_MOST_SHOWN = 4


def step_line(step: Step) -> str:
    """What the player does, in a few words."""
    item, thing = step.item or "?", step.thing or "?"
    return {
        "find": f"Find {item}" + (f", under a {step.guard}" if step.guard else ""),
        "read": f"Read at the {thing}" if step.thing else "Read the writing on a wall",
        "use": f"Use {item} at the {thing}",
        "give": f"Give {item} to the {thing}",
        "riddle": f"Answer the riddle at the {thing}",
        "levers": f"Pull the levers at the {thing}",
        "fight": f"Fight {step.name or f'a {step.monster}'}",
    }[step.type]


class PuzzleScreen(RecordScreen[Puzzle]):
    def __init__(self, editor: Editor, puzzle: Puzzle) -> None:
        super().__init__(editor, OnShelf(editor, puzzle), f"Puzzle {puzzle.id}")

    def entries_for(self, field: Field) -> list[Entry]:
        if field.name != "steps":
            return super().entries_for(field)
        listing, faults = Listing(self, self.home, field), check_stored(self.record).faults
        rows = [self._step_row(listing, index, faults) for index in range(len(listing.values))]
        if len(rows) < listing.kind.most:
            adder = listing.adder("Add a step", open=lambda typed: self._add_step(listing, typed), verb="Add")
            adder.note = lambda: fit_text(self.record)
            rows.append(adder)
        return listing.labelled(rows)

    def finish(self) -> bool:
        """Unfinished work may be kept. It is not played or exported until it is mended."""
        errors = [fault for fault in check_stored(self.record).faults if not fault.warning]
        if not errors:
            return True
        more = [f"And {len(errors) - _MOST_SHOWN} more."] if len(errors) > _MOST_SHOWN else []
        question = "\n".join([*map(str, errors[:_MOST_SHOWN]), *more])
        answers = {"m": "Mend it now", "k": "Keep it unfinished"}
        if choose(self.term, question, answers, "The puzzle has faults") == "k":
            return True
        return self.refuse(_entry_name(errors[0]), str(errors[0]))

    def _step_row(self, listing: Listing, index: int, faults: list[Fault]) -> Entry:
        own = [fault for fault in faults if fault.path[:2] == ("steps", index)]
        return Entry(
            listing.row_name(index),
            value=f"{index + 1}. {step_line(listing.values[index])}",
            help=listing.help,
            tag="has a fault" if any(not fault.warning for fault in own) else "",
            note=lambda: str(own[0]) if own else fit_text(self.record),
            open=lambda _typed: StepScreen(self.editor, listing.at(index), index).run(),
            verb="Open",
            actions=listing.actions(index),
        )

    def _add_step(self, listing: Listing, typed: str) -> bool:
        type = Picker(self.term, "New step", _type_rows(), query=typed, beside=self.beside).run()[1]
        if type is None:
            return False
        index = len(listing.values)
        return StepScreen(self.editor, listing.append(Step(type=type)), index).run()


class StepScreen(RecordScreen[Step]):
    def __init__(self, editor: Editor, place: Inside, position: int) -> None:
        super().__init__(editor, place, f"Step {position + 1}")
        self._puzzle, self._position = place.parent, position

    def started(self) -> None:
        self.wanted = self.entries[1].name

    def entries_for(self, field: Field) -> list[Entry]:
        step, slot = self.record, self.slot(field)
        match field.name:
            case "type":
                return [choice_entry(self, slot, _type_rows())]
            case "guard" | "monster":
                return [choice_entry(self, slot, [Row(None, "None")] * (field.name == "guard") + _monster_rows())]
            case "thing":
                rows: list[Row[Any]] = [Row(name, label(name), look=PICTURES[name]) for name in THINGS]
                rows[:0] = [Row("", "A wall of its own")] * (step.type == "read")
                makers = {"The name that you typed": lambda typed: typed[:40] or None}
                empty, look = "A wall" if step.type == "read" else "None", PICTURES.get(spelling_key(step.thing))
                return [listed_entry(self, slot, label(step.thing), lambda: rows, makers, empty=empty, look=look)]
            case "item" if step.type != "find":
                finds = [other.item for other in self._puzzle.get().steps[: self._position] if other.type == "find"]
                makers = {"The name that you typed": lambda typed: typed[:40] or None}
                return [
                    listed_entry(self, slot, step.item, lambda: [Row(it, it) for it in finds], makers, empty="None")
                ]
            case "correct" if step.correct <= len(step.answers):
                return [choice_entry(self, slot, [Row(n, answer) for n, answer in enumerate(step.answers, 1)])]
            case "order":
                return self._order_entries(field)
        return super().entries_for(field)

    def build(self) -> list[Entry]:
        entries = super().build()
        for fault in reversed(check_stored(self._puzzle.get()).faults):
            for entry in entries:
                key = Step.FIELDS[entry.name.partition(".")[0]].key
                if fault.path[:3] == ("steps", self._position, key):
                    entry.note = fault._replace(path=fault.path[2:]).__str__
        return entries

    def _order_entries(self, field: Field) -> list[Entry]:
        """The order is picked from the levers that it does not have yet."""
        listing, step = Listing(self, self.home, field), self.record
        entries = [
            Entry(listing.row_name(index), value=name, help=listing.help, actions=listing.actions(index))
            for index, name in enumerate(step.order)
        ]
        rows = [Row(name, name) for name in step.levers if name not in step.order]
        if rows or not entries:
            slot = self.slot(field)._replace(name="order.add", value=None, set=listing.append)
            entries.append(listed_entry(self, slot, "", lambda: rows, {}, empty="+ Pick the next lever"))
        return listing.labelled(entries)


def _entry_name(fault: Fault) -> str:
    """The row of the puzzle's screen at which a fault is mended."""
    match fault.path:
        case ("steps", int(position), *_):
            return f"steps.{position}"
        case ("reward", key):
            return f"reward_{key}"
        case ("things", *_):
            return "things.0"
        case ("steps" | "places" as key,):
            return f"{key}.add"
    return "".join(map(str, fault.path))


def _type_rows() -> list[Row[Any]]:
    return [Row(type, label(type), help=_TYPES[type]) for type in _TYPES]


def _monster_rows() -> list[Row[Any]]:
    return [
        Row(
            id,
            monster.name,
            f"{monster.hit_points} HP, hits for {monster.least}-{monster.most}",
            look=PICTURES.get(id) or CREATURES[monster.creature],
            help=f"{monster.hit_points} hit points. It suits level {monster.level} and up.",
        )
        for id, monster in MONSTERS.items()
    ]
