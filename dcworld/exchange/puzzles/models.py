"""The shapes of puzzle and mini adventure files. Limits and defaults come from the declared records."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Discriminator, Field, Tag

from dcformats import Puzzle, PuzzleThing, Step
from dcformats.kinds import Kind, Many, Number, Text
from dcformats.puzzles import PuzzleMonster
from dcformats.records import Declared
from dcformats.vocabulary import Place
from dcworld.content.puzzles.rules import CHOICE_COUNT, STEP_COUNT
from dcworld.content.puzzles.tables import THINGS

ID_PATTERN = r"^[a-z0-9-]{1,40}$"
_WORDS_PATTERN = r"^[^<>]*[^<>\s][^<>]*$"


def _text(longest: int, **more: Any) -> Any:
    """Signs get a message of their own, so only the schema has them in its pattern."""
    return Field(max_length=longest, pattern=r"\S", json_schema_extra=_words_schema, **more)


def _words_schema(schema: dict[str, Any]) -> None:
    schema["pattern"] = _WORDS_PATTERN
    _no_empty_default(schema)


def _no_empty_default(schema: dict[str, Any]) -> None:
    if not schema.get("default"):
        schema.pop("default", None)


def _optional(description: str) -> Any:
    """A field that may be left out, but not be null."""
    return Field("", description=description, json_schema_extra=_no_empty_default)


def _list(count: range, description: str) -> Any:
    """The count is judged apart, since pydantic would not go on to the entries of a list that is too long."""
    return Field(description=description, json_schema_extra={"minItems": count[0], "maxItems": count[-1]})


def _limits(kind: Kind, **more: Any) -> Any:
    if isinstance(kind, Text):
        return _text(kind.longest, **more)
    return Field(ge=kind.low, le=kind.high, **more) if isinstance(kind, Number) else Field(**more)


def _as(record: type[Declared], name: str, *, needed: bool = False) -> Any:
    """A field with the limits, help and default of a record's."""
    field = record.FIELDS[name]
    return _limits(field.kind, description=field.help, default=... if needed else field.default)


def _each(name: str) -> Any:
    kind = Step.FIELDS[name].kind
    assert isinstance(kind, Many)
    return _limits(kind.each)


type Id = Annotated[
    str, Field(pattern=ID_PATTERN, description="Small letters, digits and dashes. Also the file's name.")
]
type Thing = Annotated[str, _as(Step, "thing", needed=True), Field(examples=list(THINGS))]
type Lever = Annotated[str, _each("levers")]


class _Model(BaseModel):
    model_config = ConfigDict(strict=True, defer_build=True)


class _Step(_Model):
    text: str = _as(Step, "text", needed=True)


class Find(_Step):
    """An item in a spot of its own. It may be picked up early."""

    type: Literal["find"]
    item: str = _as(Step, "item", needed=True)
    guard: PuzzleMonster = _optional(Step.FIELDS["guard"].help)


class Read(_Step):
    """Writing on a wall, or words shown on walking up to a thing. It may be read early."""

    type: Literal["read"]
    at: Thing = Field("", json_schema_extra=_no_empty_default)


class Use(_Step):
    """An item from an earlier find is used up at a thing."""

    type: Literal["use", "give"]
    item: str = _as(Step, "item", needed=True)
    at: Thing


class Riddle(_Model):
    """A question, offered on its turn."""

    type: Literal["riddle"]
    at: Thing
    question: str = _as(Step, "question", needed=True)
    answers: list[Annotated[str, _each("answers")]] = _list(CHOICE_COUNT, "What the player chooses from.")
    correct: int = _as(Step, "correct", needed=True)
    wrong: str = _as(Step, "wrong")
    text: str = _as(Step, "text")


class Levers(_Step):
    """Levers to be pulled in order, offered on their turn."""

    type: Literal["levers"]
    at: Thing
    levers: list[Lever] = _list(CHOICE_COUNT, "Their names.")
    order: list[Lever] = _list(CHOICE_COUNT, Step.FIELDS["order"].help)
    wrong: str = _as(Step, "wrong")


class Fight(_Step):
    """A guardian in a spot of its own. It may be beaten early."""

    type: Literal["fight"]
    monster: PuzzleMonster
    name: str = _as(Step, "name")


class Reward(_Model):
    """What the player gets for solving the puzzle."""

    gold: int = _as(Puzzle, "reward_gold")
    xp: int = _as(Puzzle, "reward_xp")
    magic: bool = _as(Puzzle, "reward_magic")
    text: str = _as(Puzzle, "reward_text")


class PuzzleFile(_Model, title="Puzzle"):
    """A few steps to be done in order. The file has at most 64 KB."""

    id: Id
    title: str = _as(Puzzle, "title", needed=True)
    places: list[Place] = Field(
        list(Puzzle.FIELDS["places"].default), description=Puzzle.FIELDS["places"].help, min_length=1
    )
    minLevel: int = _as(Puzzle, "min_level")
    intro: str = _as(Puzzle, "intro")
    things: dict[Thing, Annotated[str, _as(PuzzleThing, "text", needed=True)]] = Field(
        {}, description=Puzzle.FIELDS["things"].help
    )
    steps: list[Annotated[Find | Read | Use | Riddle | Levers | Fight, Field(discriminator="type")]] = _list(
        STEP_COUNT, "Done in order."
    )
    reward: Reward = Field(default_factory=Reward)


class PlacedPuzzle(_Model, extra="forbid"):
    """A puzzle, and where it happens."""

    puzzle: Id
    place: Place = _optional("One that the puzzle allows.")


class FinalReward(_Model, extra="forbid"):
    """What the player gets for finishing every task."""

    gold: int = Field(default=0, ge=0, le=1000, description="Gold pieces.")
    xp: int = Field(default=0, ge=0, le=600, description="Experience.")
    magic: bool = _as(Puzzle, "reward_magic")
    text: str = _text(400, default="", description="What the player reads at the end.")


type Entry = Annotated[
    Annotated[Id, Tag("id")] | Annotated[PlacedPuzzle, Tag("placed")],
    Discriminator(lambda entry: "placed" if isinstance(entry, dict) else "id"),
]


class AdventureFile(_Model, title="Mini adventure", extra="forbid"):
    """A story that ties puzzles together as the tasks on a village's notice board. The file has at most 64 KB."""

    id: Id
    title: str = _text(60, description="Its name on the notice board.")
    story: str = _text(800, description="What is going on. It does not name the village.")
    minLevel: int = Field(1, ge=1, le=20, description="A player below this level is warned.")
    puzzles: list[Entry] = _list(CHOICE_COUNT, "The tasks, each puzzle once. At most one is in the cellar.")
    reward: FinalReward = Field(default_factory=FinalReward)


SHAPES: dict[str, type[BaseModel]] = {"puzzle": PuzzleFile, "adventure": AdventureFile}
PARTS: dict[str, type[BaseModel]] = {
    "find": Find, "read": Read, "use": Use, "give": Use, "riddle": Riddle, "levers": Levers, "fight": Fight,
    "placed": PlacedPuzzle,
}  # fmt: skip
"""The shape of an entry of "steps" or "puzzles", by the tag that pydantic puts in an error's path."""


def schema(kind: str) -> dict[str, Any]:
    """The JSON Schema of a "puzzle" or an "adventure"."""
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **SHAPES[kind].model_json_schema()}
