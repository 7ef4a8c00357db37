"""Taking the engine through the questions and minigames that an action leads to."""

from collections.abc import Callable, Hashable, Iterator

from dcformats import Item
from dcworld.analysis.model.logic import Deed
from dcworld.engine.actions import Action
from dcworld.engine.events import Minigame
from dcworld.engine.game import Game
from dcworld.minigames.catalog import results

type Ending = tuple[Game, tuple[str, ...]]
"""A game that waits for nothing, and the typed answers that led to it."""


def endings(game: Game, key: Callable[[Game], Hashable], tick: Callable[[], object]) -> Iterator[Ending]:
    """Every way to answer until the game waits for nothing, the shortest first. Games with one `key` count once."""
    if not game.pending:
        yield game, ()
        return
    queue: list[Ending] = [(game, ())]
    seen = set()
    for waiting, answers in queue:
        tick()
        for command, action in _answers(waiting):
            after = waiting.copy()
            after.act(action)
            state = after.state
            if (alike := (key(after), state.agenda, state.world, state.at, state.outcome)) not in seen:
                seen.add(alike)
                if after.pending:
                    queue.append((after, (*answers, command)))
                else:
                    yield after, (*answers, command)


def _answers(game: Game) -> list[tuple[str, Action]]:
    pending = game.pending
    if isinstance(pending, Minigame):
        return [(f"result {result}", Action("result", word=result)) for result in results(*pending)]
    return [
        (f"choose {index + 1}", Action("answer", number=index))
        for index in range(len(pending.options) if pending else 0)
    ]


def aimed(game: Game, deed: Deed, action: Action) -> Action:
    """The action with its objects as they now are: a key wears, and a chest loses its lock."""
    if not action.item or action.verb == "buy":
        return action
    lies = deed.spot is not None and action.verb not in ("give", "cast") and not deed.carries
    other = action.other and _current(game, action.other, deed.spot is not None)
    return action._replace(item=_current(game, action.item, lies), other=other)


def _current(game: Game, item: Item, lies: bool) -> Item:
    among = game.scene.objects_at(item.at) if lies else game.state.carried()
    return item if item in among else next((other for other in among if other.id == item.id), item)
