"""A depth-first search for a win, or for a closed group of situations that has none (Tarjan's components)."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from dcworld.analysis.search.choices import Choices, Field
from dcworld.analysis.search.reduction import Aim
from dcworld.analysis.search.situation import Move, Situation

_KEY_BYTES, _FRAME_BYTES = 600, 20_000


class Finding(NamedTuple):
    path: list[Move] | None
    """To the win or into the dead end. None if none was found."""
    doubt: str = ""
    """Why there may be one after all."""
    furthest: Situation | None = None


@dataclass(slots=True)
class _Node:
    order: int
    lowest: int
    finished: bool = False
    leaves: bool = False
    """It leads out of its group."""


class _Frame(NamedTuple):
    node: _Node
    moves: Iterator[Move]
    arrival: Move | None
    progress: int
    """How many changes the story has had."""


class Search:
    """Run again from another situation, a search for a win remembers where there is none."""

    def __init__(self, field: Field, aim: Aim) -> None:
        self._field, self._aim, self._meter = field, aim, field.space.meter
        self._nodes: dict[Hashable, _Node] = {}
        self._frames: list[_Frame] = []
        self._unfinished: list[_Node] = []
        self._doubt = ""

    def run(self, start: Situation, most_states: float = float("inf")) -> Finding:
        frames, wants_win, meter = self._frames, self._aim is Aim.WIN, self._meter
        if start.won:
            return Finding([] if wants_win else None)
        if self._unfinished:
            self._nodes = {key: node for key, node in self._nodes.items() if node.finished}
            self._unfinished.clear()
            frames.clear()
        self._visit(start, None, 0)
        furthest, most, last = start, 0, meter.states + most_states
        value_bytes = 8 * len(start.values)
        while frames:
            meter.tick(len(self._nodes) * (_KEY_BYTES + value_bytes) + len(frames) * (_FRAME_BYTES + 8 * value_bytes))
            if meter.states > last:
                return Finding(None, "more situations than were allowed")
            node, moves, arrival, progress = frames[-1]
            if move := next(moves, None):
                result = move.result
                if result.won and wants_win:
                    return Finding([*self._path(), move])
                progress += result.values != (arrival.result if arrival else start).values
                if result.won or result.doubt:
                    node.leaves, self._doubt = True, self._doubt or result.doubt
                elif known := self._visit(result, move, progress):
                    _note(node, known)
                elif progress > most:
                    furthest, most = result, progress
                continue
            if node.lowest == node.order and self._close_group(node) and not wants_win:
                return Finding(self._path())
            frames.pop()
            if frames:
                _note(frames[-1].node, node)
        return Finding(None, self._doubt, furthest)

    def _close_group(self, first: _Node) -> bool:
        """Whether nothing leads out of it."""
        closed = True
        while not first.finished:
            member = self._unfinished.pop()
            member.finished, closed = True, closed and not member.leaves
        return closed

    def _visit(self, here: Situation, arrival: Move | None, progress: int) -> _Node | None:
        """Go into a situation, or return the node of one like it that was met before."""
        nodes, choices = self._nodes, Choices(self._field, here, self._aim)
        keys: list[Hashable] = []

        def known(key: Hashable) -> _Node | None:
            if node := nodes.get(key):
                nodes.update(dict.fromkeys(keys, node))
            keys.append(key)
            return node

        if node := known((here.values, here.position)):
            return node
        moves: Iterator[Move] | list[Move] | None = choices.obvious()
        if moves is None:
            if node := known(choices.key()):
                return node
            moves = [] if choices.is_lost else choices.few()
        if moves is None:
            if node := known(choices.essence()):
                return node
            moves = choices.all()
        self._meter.states += 1
        node = _Node(self._meter.states, self._meter.states)
        nodes.update(dict.fromkeys(keys, node))
        self._unfinished.append(node)
        self._frames.append(_Frame(node, iter(moves), arrival, progress))
        return None

    def _path(self) -> list[Move]:
        return [frame.arrival for frame in self._frames if frame.arrival]


def _note(node: _Node, successor: _Node) -> None:
    if successor.finished:
        node.leaves = True
    else:
        node.lowest = min(node.lowest, successor.lowest)
