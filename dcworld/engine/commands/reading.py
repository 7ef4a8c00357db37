"""From a typed line to the command that it means."""

import re

from dcworld.content.language import _, folded
from dcworld.engine.actions import Action
from dcworld.engine.commands import dealing, moving, table
from dcworld.engine.commands.bearings import typed_direction
from dcworld.engine.commands.names import CommandError, not_found, which_one
from dcworld.engine.events import Event, Minigame, Question
from dcworld.engine.game import Game

# Looking at your own things is no part of a conversation, and takes no turn, so the engine never hears of it.
_ENDS_TALK = ("status", "inventory", "map", "journal")


def parts(line: str) -> tuple[str, str]:
    """The first word, folded, and the rest. A comment and a full stop are left out."""
    words = re.split(r"(?:^|\s)#", line, maxsplit=1)[0].replace("\ufeff", "").strip().rstrip(".!").split()
    return folded(words[0]) if words else "", " ".join(words[1:])


def own_verb(game: Game, line: str) -> str:
    """The verb, if the line is a command that the face carries out: again, save, load, saves, restart or quit."""
    word, rest = parts(line)
    if not word or (game.pending and _is_answer(game, word, rest)):
        return ""
    commands = table.named(word, whole=bool(game.state.talking or game.pending))
    return commands[0].verb if len(commands) == 1 and not commands[0].run else ""


def _is_answer(game: Game, word: str, rest: str) -> bool:
    """Whether a line that starts like a command answers the waiting question, as `pull blue` may."""
    return len(dealing.answers(game, f"{word} {rest}", whole=not rest)) == 1


def obey(game: Game, line: str) -> list[Event]:
    """Carry out a line. One that cannot be understood is refused, with the reason."""
    word, rest = parts(line)
    try:
        return _obey(game, word, rest) if word else []
    except CommandError as error:
        return [Event("refused", str(error))]


def _obey(game: Game, word: str, rest: str) -> list[Event]:
    text = f"{word} {rest}".strip()
    exact = table.named(word, whole=True)
    if word == "result" and isinstance(game.pending, Minigame) and game.mode != "normal":
        return game.act(Action("result", word=folded(rest)))
    if isinstance(game.pending, Question) and (not exact or _is_answer(game, word, rest)):
        return dealing.choose(game, text)
    if not exact and typed_direction(text) and not dealing.is_topic(game, text):
        return moving.go(game, text)
    if game.state.talking and (not exact or (word != exact[0].verb and not rest and dealing.is_topic(game, text))):
        return dealing.reply(game, text)
    commands = exact or table.named(word)
    if not commands:
        verbs = (command.spellings()[-1] for command in table.COMMANDS)
        raise not_found(_('There is no command "{name}".'), word, verbs, _('Type "help" for the list.'))
    if len(commands) > 1:
        raise which_one(command.spellings()[-1] for command in commands)
    command = commands[0]
    if not command.run:
        raise CommandError(_("That cannot be done here."))
    parting = game.act(Action("bye")) if game.state.talking and not game.pending and command.verb in _ENDS_TALK else []
    return [*parting, *command.run(game, rest)]
