"""A game: an adventure, a state, and the one way to move it on."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any, Literal, Self

from dcformats import Adventure, Character, FormatError, Stats, World
from dcformats.saves import Hero, Task
from dcworld.content.blocks import tileset
from dcworld.content.language import keyword_key
from dcworld.content.stats import predefined, stats_of
from dcworld.engine import dice, effects, heroes, travel, turns, words
from dcworld.engine.actions import Action, Square
from dcworld.engine.events import Event, EventKind, Minigame, Question
from dcworld.engine.scene import Scene
from dcworld.engine.state import UNCHANGED, Changes, State, without_key

type Mode = Literal["normal", "invincible", "diceless"]
ORDINARY_STATS = 16


class Memo:
    """What is worked out from the adventure once, for a game and all its copies."""

    def __init__(self, adventure: Adventure) -> None:
        self.adventure, self.tiles = adventure, tileset(adventure)
        self.scenes: dict[int, Scene] = {}

    @cached_property
    def keywords(self) -> dict[str, str]:
        return words.all_keywords(self.adventure)

    @cached_property
    def intro_words(self) -> frozenset[str]:
        return words.intro_words(self.adventure)

    @cached_property
    def world_numbers(self) -> dict[str, int]:
        return {summary.id: summary.number for summary in self.adventure.worlds.summaries()}


class Game:
    """Faces and the solver call `act`. The rest of the methods are for the rules."""

    def __init__(self, adventure: Adventure, state: State, mode: Mode = "normal", memo: Memo | None = None) -> None:
        self.adventure, self.mode = adventure, mode
        self.state: State = state
        self.memo = memo or Memo(adventure)
        self.opening: list[Event] = []
        self.events: list[Event] = []
        self.raised: list[Task] = []
        """What the present action has set off, which has yet to join the agenda."""

    @classmethod
    def new(
        cls,
        adventure: Adventure,
        hero: Hero | None = None,
        seed: int = 0,
        mode: Mode = "normal",
        at: tuple[int, Square] | None = None,
    ) -> Self:
        """A game at its start: on door 0 of world 0, or `at` a square of any world."""
        number = at[0] if at else 0
        if number not in adventure.worlds:
            raise FormatError(f"the adventure has no world {number} to start in")
        game = cls(adventure, heroes.starting_state(adventure, hero or Hero()), mode)
        game.state.seed = seed & dice.WORD
        game.state.dice = dice.mixed(game.state.seed)
        travel.begin(game, number, at[1] if at else None)
        turns.settle(game)
        game.opening, game.events = game.events, []
        return game

    def act(self, action: Action, walk: bool = False) -> list[Event]:
        """Do it, and say what happened. With `walk`, the party first goes to what the action names."""
        turns.play(self, action, walk)
        events, self.events = self.events, []
        return events

    def copy(self) -> Self:
        return type(self)(self.adventure, self.state.copy(), self.mode, self.memo)

    @property
    def certain(self) -> bool:
        """Whether harm is off, and nothing that matters is left to chance."""
        return self.mode != "normal"

    @property
    def pending(self) -> Question | Minigame | None:
        return effects.pending(self)

    @property
    def scene(self) -> Scene:
        return self.scene_of(self.state.world)

    def scene_of(self, number: int) -> Scene:
        state, scenes = self.state, self.memo.scenes
        changes = state.worlds.get(number, UNCHANGED)
        if last := scenes.get(number):
            scene = last.following(changes, state.roles, state.shown)
        else:
            scene = Scene(self.adventure.worlds[number], self.memo.tiles, changes, state.roles, state.shown)
        scenes[number] = scene
        return scene

    @property
    def world(self) -> World:
        return self.scene.world

    @property
    def changes(self) -> Changes:
        return self.state.worlds.get(self.state.world, UNCHANGED)

    def change(self, number: int | None = None, /, **fields: Any) -> None:
        """Replace fields of a world's changes; by default, of the party's world."""
        state = self.state
        number = state.world if number is None else number
        changes = state.worlds.get(number, UNCHANGED)._replace(**fields)
        state.worlds = without_key(state.worlds, number) if changes == UNCHANGED else {**state.worlds, number: changes}

    def stats_of(self, character: Character) -> Stats:
        """One whose record is missing is an ordinary person."""
        return character.own_stats or stats_of(self.adventure, character.stats) or predefined()[ORDINARY_STATS]

    def any_of[T](self, values: Sequence[T]) -> T:
        """For wording: one at random, or without dice the first."""
        return values[0] if self.mode == "diceless" else dice.pick(self.state, values)

    def tell(self, kind: EventKind, text: str) -> None:
        """Report something in the engine's own words."""
        self.events.append(Event(kind, text))

    def show(self, text: str, speaker: str = "", keywords: Sequence[str] = ()) -> None:
        """Show an author's text, whose words the player then knows. `keywords` are marked besides the usual ones."""
        if not text.strip():
            return
        keys = self.hear(text)
        marks: list[str] = []
        if self.mode != "diceless":
            known = self.memo.keywords
            marks = [known[key] for key in sorted(keys) if key in known]
            marks += [word for word in keywords if keyword_key(word) in keys and keyword_key(word) not in known]
        self.events.append(Event("speech" if speaker else "text", text, speaker, tuple(marks)))

    def hear(self, text: str) -> frozenset[str]:
        keys = words.revealed(text)
        if not keys <= self.state.heard:
            self.state.heard |= keys
        return keys
