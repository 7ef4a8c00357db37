"""Every spoken line, by speaker: a script for proofreading or recording."""

from collections import defaultdict
from collections.abc import Iterator

from dcformats import Adventure, Character, Effect, Line, Puzzle, Settings, TextBlock, Trigger
from dcworld.content.language import _
from dcworld.content.speech import DEFAULT_LINES
from dcworld.exchange.translation.survey import Survey, whereabouts
from dcworld.exchange.translation.texts import KEYWORD, NAME, Spot

NARRATOR = "Narrator"
_BARTENDERS = "Any bartender"

type Script = dict[str, list[tuple[str, str]]]
"""By speaker: the cue and the words of each line."""


def script_of(adventure: Adventure) -> Script:
    survey = Survey(adventure, every_user=True)
    script: Script = defaultdict(list)
    for text, spot in survey.passages():
        if spot.context not in (NAME, KEYWORD):
            for speaker, cue in _speakers(survey, spot):
                script[speaker].append((cue, text))
    for world, character in survey.silent:
        for line in DEFAULT_LINES.get(character.role, ()):
            script[whereabouts((world, character))].append(("built in", _(line)))
    return dict(sorted(script.items(), key=lambda item: (item[0] != NARRATOR, item[0].casefold())))


def _speakers(survey: Survey, spot: Spot) -> list[tuple[str, str]]:
    match spot.trail:
        case ():
            return [(NARRATOR, spot.part)]
        case (Settings(),) if spot.part in ("ending", "hints"):
            return [(NARRATOR, "ending") if spot.part == "ending" else (_BARTENDERS, "hint")]
        case (TextBlock(number=number), Line(keyword=keyword)):
            cue = f"text {number}" + (f", {keyword}" if keyword else "")
            return [(user.who, cue) for user in survey.users.get(number, ()) if user.speaks]
        case (world, Character() as character, Trigger(when=when), *_, Effect(do="say" | "ask")):
            return [(whereabouts((world, character)), f"on {when}")]
        case (*_, Effect(do="say" | "ask")):
            return [(NARRATOR, whereabouts(spot.trail))]
        case (*_, Effect(do="minigame")):
            return [(NARRATOR, f"{whereabouts(spot.trail)}, {spot.part}")]
        case (Puzzle(), *_) if spot.part in ("intro", "text", "question", "wrong", "reward_text"):
            return [(NARRATOR, whereabouts(spot.trail))]
    return []


def script_lines(script: Script) -> Iterator[str]:
    for speaker, lines in script.items():
        yield speaker
        for cue, text in lines:
            yield f"  [{cue}] " + text.strip().replace("\n", "\n    ")
        yield ""
    said = [text for lines in script.values() for _cue, text in lines]
    yield f"Speakers: {len(script)}. Lines: {len(said)}. Words: {sum(len(text.split()) for text in said)}."
