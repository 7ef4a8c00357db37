"""The contracts of the eight games that come with DCWORLD."""

from collections.abc import Iterator
from typing import Any

from dcformats.story import Result
from dcworld.content.language import N_, spelling_key
from dcworld.minigames.contract import Minigame, Param, Settings

# fmt: off
WHEEL_RESULTS: dict[str, tuple[Result, ...]] = {
    "parody": ("won", "passed", "skipped"), "story": ("won", "failed", "skipped"), "strict": ("won",),
    "cosmetic": ("won", "skipped"), "disabled": ("disabled",), "daily": ("won", "passed", "skipped"),
}


def _game(name: str, title: str, help: str, *params: Param, **more: Any) -> Minigame:
    module, rules = name.replace("-", "_"), name.title().replace("-", "")
    return Minigame(name, title, help, params, f"dcworld.minigames.{module}:{rules}",
                    f"dcworld.dcplay.minigames.{module}:{rules}Face", **more)


def _intro(default: str) -> Param:
    return Param("intro", "text", default, "Intro", "What is said at the start.")


def _win(default: str) -> Param:
    return Param("win", "text", default, "Win", "What is said when it is won.")


def _needed(name: str, default: str, label: str, help: str) -> Param:
    return Param(name, "picture", default, label, help, required=True)


def _pipe(name: str) -> Param:
    return Param(name, "picture", ["dry-pipe", "wet-pipe"], name.title(), "What it is painted with: dry, then wet.",
                 entries=(1, 2))


def _pick_faults(settings: Settings) -> Iterator[str]:
    for number, round in enumerate(settings["rounds"], 1):
        if round["answer"] > len(round["options"]):
            yield f"the answer of round {number} is option {round['answer']}, but it has only {len(round['options'])}"


def _hide_faults(settings: Settings) -> Iterator[str]:
    if settings["answer"] > len(settings["spots"]):
        yield f"the answer is spot {settings['answer']}, but there are only {len(settings['spots'])}"


def _scratch_results(settings: Settings) -> tuple[Result, ...]:
    return ("won", "skipped") if settings["skippable"] else ("won",)


def _wheel_faults(settings: Settings) -> Iterator[str]:
    size = len(settings["actors"])
    if size % 2 == 0:
        yield f"there are {size} actors, and the wheel needs an odd number"
    for name in ("symbols", "answers"):
        if len(settings[name]) != size:
            yield f"there are {size} actors but {len(settings[name])} {name}"
    for name in ("actors", "symbols", "answers"):
        if len({spelling_key(str(entry)) for entry in settings[name]}) < len(settings[name]):
            yield f"two of the {name} are the same"
    if not all(answer.strip() for answer in settings["answers"]):
        yield "one of the answers is empty"


PIPES = _game(
    "pipes", N_("Pipes"), "Turn the pipes until the water gets through.",
    Param("tiles", "table", {}, "Tiles", "What the grid is painted with.", required=True, fields=(
        Param("ground", "picture", "soil", "Ground", "What lies under the pipes."),
        _pipe("straight"), _pipe("elbow"), _pipe("tee"))),
    _needed("source", "tap", "Source", "Where the water comes in, on the left."),
    Param("nozzle", "picture", ["nozzle", "nozzle-wet"], "Nozzle", "Where it comes out: dry, then wet.", required=True,
          entries=(1, 2)),
    _needed("tank", "tank", "Tank", "What stands above the source."),
    Param("mushrooms", "picture", ["mushrooms-dry", "mushrooms"], "Mushrooms", "What is watered: before, then after.",
          entries=(1, 2)),
    Param("cols", "whole", 4, "Columns", "Pipes across.", limits=(2, 12)),
    Param("rows", "whole", 3, "Rows", "Pipes down.", limits=(1, 9)),
    Param("helpAfter", "whole", 15, "Help after", "After this many turns, a pipe that needs turning glows."),
    _intro(N_("The mushrooms are parched. Turn the pipes until the water reaches them.")),
    _win(N_("Water at last! The mushrooms stand up straight.")),
)

STROKE = _game(
    "stroke", N_("A gentle hand"), "Stroke a creature slowly until it trusts you.",
    _needed("target", "cat", "Target", "Who is stroked."),
    _needed("hand", "hand", "Hand", "What strokes. Its ghost shows the pace."),
    Param("goal", "whole", 100, "Goal", "Where the gauge is full. A calm stroke adds 5.", limits=(1, 1000)),
    Param("sfx", "sound", N_("purr"), "Sound", "The caption of a calm stroke."),
    _intro(N_("Easy does it. Stroke one way, then the other, and take your time.")),
    Param("tooFast", "text", N_("Too fast! Slow down."), "Too fast", "What is said after a hasty stroke."),
    _win(N_("You have made a friend.")),
)

PICK = _game(
    "pick", N_("Take your pick"), "Choose the right picture in each round.",
    Param("rounds", "table", [
        {"prompt": N_("First, the one that turns to follow the sun."), "options": ["sunflower", "tulip", "bluebell"]},
        {"prompt": N_("Now one that looks as if it could ring."), "options": ["bluebell", "rose", "sunflower"]},
        {"prompt": N_("And last, the one that pricks your thumb."), "options": ["rose", "tulip", "bluebell"]},
    ], "Rounds", "Each asks for one picture out of several.", required=True, entries=(1, 20), fields=(
        Param("prompt", "text", N_("Which one is it?"), "Prompt", "What is asked for.", required=True),
        Param("options", "picture", ["rose", "tulip"], "Options", "They are shuffled in play.", required=True,
              entries=(1, 7)),
        Param("answer", "whole", 1, "Answer", "Which option is right, counted from 1.", limits=(1, 7)))),
    Param("decoy", "picture", "boot", "Decoy", "It joins every round, and is never right. Empty: no decoy."),
    Param("decoyLine", "text", N_("That? Surely you are joking."), "Decoy line", "What is said about the decoy."),
    Param("wrongLine", "text", N_("Not that one. Look again."), "Wrong line", "What is said after a mistake."),
    _win(N_("Just what was wanted. Thank you!")),
    faults=_pick_faults,
)

HIDE = _game(
    "hide", N_("Hide and seek"), "Look in the hiding spots until you find the right one.",
    Param("spots", "table", [
        {"picture": "barrel", "reply": N_("Pickled herring, right up to the brim.")},
        {"picture": "bush", "reply": N_("A blackbird tells you what it thinks of you.")},
        {"picture": "crate", "reply": N_("Straw, and one very old turnip.")},
        {"picture": "haystack", "reply": N_("The hay sneezes.")},
    ], "Spots", "The places to look.", required=True, entries=(1, 9), fields=(
        Param("picture", "picture", "barrel", "Picture", "What it looks like."),
        Param("name", "text", "", "Name", "What it is called. Empty: as its picture is."),
        Param("reply", "text", "", "Reply", "What is said when the player looks there."))),
    Param("answer", "whole", 0, "Answer", "Which spot is right, counted from 1. 0 is the last.", limits=(0, 9)),
    Param("bg", "picture", "meadow", "Background", "It is repeated behind the spots."),
    _intro(N_("Somebody is hiding here. Where will you look?")),
    _win(N_("Found you!")),
    faults=_hide_faults,
)

RUNNER = _game(
    "runner", N_("The chase"), "Jump and duck until the chaser gives up.",
    _needed("hero", "runner", "Hero", "Who runs."),
    _needed("chaser", "hound", "Chaser", "Who follows. It gains at each stumble, but never catches up."),
    Param("obstacles", "table", {}, "Obstacles", "What is in the way.", required=True, fields=(
        Param("jump", "picture", "log", "Jump over", "It lies on the ground."),
        Param("duck", "picture", "crow", "Duck under", "It comes at head height."))),
    _needed("bg", "hills", "Background", "It is repeated, and rolls by."),
    Param("seconds", "whole", 20, "Seconds", "How long the chase lasts.", limits=(3, 600)),
    _intro(N_("Run! Jump over what is low, and duck under what is high.")),
    Param("stumble", "text", N_("Ouch! It is gaining on you."), "Stumble", "What is said after a miss."),
    _win(N_("You got away!")),
)

CABLES = _game(
    "cables", N_("Cables"), "Follow each cable through the knot to its socket.",
    _needed("board", "switchboard", "Board", "What the sockets are set in."),
    _needed("knot", "tangle", "Knot", "What lies behind the tangle."),
    Param("plugs", "picture", ["red-plug", "green-plug", "blue-plug", "yellow-plug"], "Plugs", "Up to four.",
          required=True, entries=(1, 4)),
    Param("lamp", "picture", "lamp", "Lamp gag", "It flickers at a wrong socket. Empty: no such gag."),
    Param("phone", "picture", "phone", "Phone gag", "It rings at a wrong socket. Empty: no such gag."),
    Param("toaster", "picture", "toaster", "Toaster gag", "It pops at a wrong socket. Empty: no such gag."),
    Param("windows", "picture", "windows", "Windows gag", "They pile up at a wrong socket. Empty: no such gag."),
    Param("windowsText", "text", N_("An error has occurred while showing the last error."), "Windows text",
          "What the windows say. Empty: no such gag."),
    Param("sfx", "table", {}, "Sounds", "Captions.", fields=(
        Param("ring", "sound", N_("ring ring"), "Ring", "The caption of the phone."),
        Param("stamp", "sound", N_("clunk"), "Stamp", "The caption of a plug going home."))),
    _intro(N_("What a tangle. Follow each cable to the socket where it belongs.")),
    _win(N_("Everything hums. All connected!")),
)

SCRATCH = _game(
    "scratch", N_("Scratch card"), "Rub the silver off a sealed text.",
    _needed("ticket", "ticket", "Ticket", "What the card's border is made of."),
    Param("text", "secret", N_("Your fortune: you will finish what you started."), "Sealed text",
          "What lies under the silver. It is not translated, nor readable in the built file."),
    Param("threshold", "decimal", 0.55, "Threshold", "The share of the silver to rub off.", limits=(0.01, 1)),
    Param("hold", "whole", 3200, "Hold", "Milliseconds for which the text then shows.", limits=(0, 60000)),
    Param("skippable", "flag", False, "Skippable", "Whether Esc skips it."),
    Param("sfx", "sound", N_("scritch"), "Sound", "The caption of the coin."),
    _intro(N_("Something is written under the silver. Rub it off with the coin.")),
    results=_scratch_results,
)

CODE_WHEEL = _game(
    "code-wheel", N_("The code wheel"), "Line up two discs and read the answer, as boxed games once asked.",
    Param("actors", "picture", ["king", "wizard", "thief", "ghost", "troll"], "Actors",
          "The outer disc: an odd number, from 3 to 11.", required=True, entries=(3, 11)),
    Param("symbols", "picture", ["key", "gem", "potion", "scroll", "lantern"], "Symbols",
          "The inner disc: one for each actor.", required=True, entries=(3, 11)),
    Param("answers", "text", [N_("Barnacle"), N_("Compass"), N_("Doubloon"), N_("Parrot"), N_("Anchor")], "Answers",
          "What the windows show: one for each actor, all different.", required=True, entries=(3, 11)),
    Param("mode", "choice", "parody", "Mode",
          "Out of tries, parody and daily let you pass and story fails. Strict has no way out; cosmetic takes "
          "any answer.", options=tuple(WHEEL_RESULTS)),
    Param("tries", "whole", 3, "Tries", "Wrong answers before it ends, where it can.", limits=(1, 99)),
    Param("seed", "whole", 0, "Seed", "Decides where the windows are cut. Daily goes by the date.",
          limits=(0, 999_999_999)),
    Param("question", "text", N_("Line up {actor} with {symbol}. What does that symbol's window show?"), "Question",
          "{actor} and {symbol} are replaced by their names."),
    _win(N_("Correct. You are clearly no pirate.")),
    results=lambda settings: WHEEL_RESULTS[settings["mode"]],
    faults=_wheel_faults,
)
# fmt: on

BUILT_IN = {game.name: game for game in (PIPES, STROKE, PICK, HIDE, RUNNER, CABLES, SCRATCH, CODE_WHEEL)}
