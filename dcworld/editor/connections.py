"""How the worlds connect: a tree that grows from the start, one line for each way between two worlds."""

from collections import deque
from collections.abc import Iterator

from dcformats import Adventure, Door
from dcworld.editor.editor import Editor
from dcworld.editor.history import Refused
from dcworld.editor.naming import world_name
from dcworld.editor.world_list import glimpse
from dcworld.term.picker import Row, pick

_DEEPEST = 6
"""Levels of indentation that are shown. A long chain of worlds would leave no room for names."""

type _Ways = dict[int, dict[int, list[Door]]]


def show(editor: Editor) -> None:
    rows = connection_rows(editor.adventure)
    number = pick(editor.term, "Connections", rows, current=editor.number, detail=glimpse(editor), verb="Go")
    if number is not None:
        if number not in editor.adventure.worlds:
            raise Refused(f"World {number} is not made yet. E on the door to it makes it.")
        editor.go(number, remember=True)


def connection_rows(adventure: Adventure) -> list[Row[int]]:
    ways: _Ways = {}
    for summary in adventure.worlds.summaries():
        ways[summary.number] = {}
        for door in sorted(summary.doors, key=lambda door: door.number):
            if door.to[0] != summary.number:
                ways[summary.number].setdefault(door.to[0], []).append(door)
    parents: dict[int, int | None] = {}
    rows: list[Row[int]] = []
    for root in ways:
        if root not in parents:
            _adopt(root, ways, parents)
            group = "From the start" if root == 0 else "No door leads here from the start"
            rows += (row._replace(group=group) for row in _tree(adventure, root, ways, parents))
    return rows


def _adopt(root: int, ways: _Ways, parents: dict[int, int | None]) -> None:
    """Hang each world that is not in a tree yet under the world through which it is nearest to this root."""
    parents[root] = None
    waiting = deque([root])
    while waiting:
        number = waiting.popleft()
        for onward in ways.get(number, ()):
            if onward not in parents:
                parents[onward] = number
                waiting.append(onward)


def _tree(adventure: Adventure, root: int, ways: _Ways, parents: dict[int, int | None]) -> Iterator[Row[int]]:
    def branches(number: int, indent: str) -> list[tuple[int, int, str, bool]]:
        onward = [to for to in ways.get(number, ()) if to != parents[number]]
        return [(number, to, indent[-2 * _DEEPEST :], to == onward[-1]) for to in reversed(onward)]

    def name(number: int) -> str:
        named = adventure.worlds.summary(number).name if number in ways else ""
        return f"{number} {named}" if named else f"World {number}"

    yield Row(root, name(root))
    waiting = branches(root, "")
    while waiting:
        source, number, indent, last = waiting.pop()
        doors, two_way = ways[source][number], source in ways.get(number, ())
        is_child = parents[number] == source
        notes = {
            "not made": number not in ways,
            "locked": all(door.lock or door.only_if for door in doors),
            "one way": number in ways and not two_way,
            "ending": number in ways and adventure.worlds.summary(number).type == "end-game",
        }
        help = "; ".join(
            f"Door {d.number} of {world_name(adventure, source)} leads to door {d.to[1]}" for d in doors[:4]
        )
        text = f"{indent}{'└' if last else '├'}{'─' if two_way else '►'}" + (
            name(number) if is_child else f"({name(number)})"
        )
        elsewhere = "" if is_child else " This world has its own branch elsewhere."
        yield Row(number, text, ", ".join(note for note, holds in notes.items() if holds), help=f"{help}.{elsewhere}")
        if is_child:
            waiting += branches(number, indent + ("  " if last else "│ "))
