"""A quester's wants, which are matched by name: picking them from a list, and keeping the names in step."""

from functools import partial
from typing import TYPE_CHECKING, Any

from dcformats import Character, Item, Stamp, Stats
from dcformats.kinds import Kind
from dcformats.objects import NAME
from dcformats.records import Declared, Field
from dcworld.content.language import name_key
from dcworld.content.words import SILVER_PER_GOLD, money_text
from dcworld.editor import usage
from dcworld.editor.naming import name_of
from dcworld.editor.references import Use, search
from dcworld.editor.screens.directory import Named, new_thing_on_map, pick_thing
from dcworld.editor.screens.lists import Listing
from dcworld.editor.screens.places import Place
from dcworld.term.dialogs import choose, progress
from dcworld.term.form import Entry

if TYPE_CHECKING:
    from dcworld.editor.editor import Editor
    from dcworld.editor.screens.record_screen import RecordScreen

_FIRST_REWARD = 10 * SILVER_PER_GOLD


def want_entries(screen: RecordScreen[Any], stats: Place[Stats]) -> list[Entry]:
    editor, listing = screen.editor, Listing(screen, stats, Stats.FIELDS["backpack"], "stats.")
    listing.help = "What they ask for, in this order, and the reward. Any object or companion of that name will do."

    def edit(index: int, _typed: str) -> bool:
        from dcworld.editor.screens.objects import WantScreen

        return WantScreen(editor, listing.at(index), "Want").run()

    def add(typed: str) -> bool:
        makers = {"New object, on a square…": lambda name: new_thing_on_map(editor, Item, name)}
        thing = pick_thing(editor, "Wanted", _can_be_brought, makers, typed=typed, beside=screen.beside)
        if thing:
            listing.append(Item(name=thing.name, value=max(_FIRST_REWARD, getattr(thing, "value", 0))))
        return bool(thing)

    entries = []
    for index, want in enumerate(listing.values):
        entry = listing.record_row(index)
        entry.tag, entry.look = f"for {money_text(want.value)}", None
        entry.open = partial(edit, index)
        entries.append(entry)
    entries.append(listing.adder("Add an object or a person", open=add, verb="Add"))
    entries[0].label = "Asks for"
    return entries


def offer_renaming(editor: Editor, old: Named, new: Named) -> bool:
    """After a change of name that parts a want from what is wanted, offer to rename the rest. False for Esc."""
    key = name_key(old.name)
    if not key or key == name_key(new.name) or not new.name.strip():
        return True
    holding = [
        stats
        for stats in editor.adventure.stats.values()
        if any(item.id == new.id or name_key(item.name) == key for item in stats.backpack)
    ]
    questers = [
        use.record
        for stats in holding
        for use in usage.users(editor, "stats", stats.number)
        if isinstance(use.record, Character) and use.record.role == "quester"
    ]
    if not questers or not (namesakes := _namesakes(editor, key)):
        return True
    listed = usage.user_list(editor, namesakes)
    question = f"{name_of(questers[0])}'s quest goes by the name “{old.name}”, which is still that of:\n\n{listed}"
    answers = {"y": "Rename both" if len(namesakes) == 1 else "Rename all of them", "n": "Rename only this one"}
    answer = choose(editor.term, question, answers, "Quest")

    def renamed(owner: Declared, field: Field, _kind: Kind, value: Any) -> Any:
        return new.name if _is_own_name(owner, field) and name_key(value) == key else value

    if answer == "y":
        usage.rewrite(editor, namesakes, renamed)
    return answer is not None


def _can_be_brought(thing: Named) -> bool:
    comes = thing.type != "gold-sack" if isinstance(thing, Item) else thing.role in ("prisoner", "adventurer")
    return bool(thing.name) and comes


def _is_own_name(owner: Declared, field: Field) -> bool:
    return field.name == "name" and isinstance(owner, Item | Character)


def _is_name(kind: Kind) -> bool:
    return kind is NAME


def _namesakes(editor: Editor, key: str) -> list[Use]:
    with progress(editor.term, usage.LOOKING) as report:
        found = search(editor.adventure, _is_name, lambda name: name_key(name) == key, None, report)
        return [use for use in found if _is_own_name(use.record, use.field) and not isinstance(use.holder, Stamp)]
