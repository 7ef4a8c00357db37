"""Every typed command, declared once. Reading a line, `help`, Tab and the manual all go by this table."""

from collections.abc import Callable
from typing import NamedTuple

from dcworld.content.language import N_, _
from dcworld.engine.commands import dealing, fighting, handling, moving, reports
from dcworld.engine.commands.names import words_of
from dcworld.engine.events import Event
from dcworld.engine.game import Game


class Command(NamedTuple):
    usage: str
    """Its first word is the verb. So a translation of it gives the verb in that language too."""
    help: str
    run: Callable[[Game, str], list[Event]] | None
    """None for what a face does itself, because it needs files or a screen."""
    synonyms: str = ""

    @property
    def verb(self) -> str:
        return self.usage.split()[0]

    def spellings(self) -> tuple[str, ...]:
        return self.verb, *words_of(_(self.usage))[:1]


# fmt: off
GROUPS: dict[str, tuple[Command, ...]] = {
    N_("Looking"): (
        Command(N_("look [THING]"), N_("what is around you, or one thing"), reports.look, N_("l x examine inspect")),
        Command(N_("list"), N_("all in sight, or all on offer"), reports.listing, N_("topics wares")),
        Command(N_("status"), N_("the party's health, gold and food"), reports.status, N_("party score stats")),
        Command(N_("inventory"), N_("what you carry and wear"), reports.inventory, N_("i pack")),
        Command(N_("map"), N_("a drawing of the land around you"), reports.drawing, N_("m")),
        Command(N_("journal"), N_("quests, puzzles and clues"), reports.journal, N_("j quests")),
    ),
    N_("Moving"): (
        Command(N_("go DIRECTION|PLACE"), N_("take an exit, or walk up to something"), moving.go,
                N_("walk exit leave")),
        Command(N_("goto X,Y"), N_("walk to a square"), moving.goto),
        Command(N_("step DIRECTION [N]"), N_("move one square, or N"), moving.step, N_("move")),
        Command(N_("enter"), N_("take the door underfoot"), moving.enter),
        Command(N_("search [X,Y]"), N_("feel for hidden doors and things"), moving.search),
        Command(N_("unlock [DIRECTION|THING]"), N_("use a key"), moving.unlock),
        Command(N_("board THING"), N_("mount or go aboard"), moving.board, N_("mount ride")),
        Command(N_("disembark [DIRECTION]"), N_("go on foot again"), moving.disembark, N_("dismount land")),
    ),
    N_("Things"): (
        Command(N_("get THING|all"), N_("pick it up"), handling.get, N_("take pick grab")),
        Command(N_("drop THING"), N_("put it down"), handling.drop),
        Command(N_("equip THING [on NAME]"), N_("wield or wear it"), handling.equip, N_("wear wield")),
        Command(N_("unequip THING"), N_("put it back in the pack"), handling.unequip, N_("remove")),
        Command(N_("use THING [on NAME]"), N_("eat, drink, invoke or work it"), handling.use,
                N_("eat drink pull push")),
        Command(N_("read THING"), N_("read a book or a sign"), handling.read),
        Command(N_("open THING"), N_("open a chest, with a key if need be"), handling.open_),
        Command(N_("break THING"), N_("force a chest's lock"), handling.break_, N_("force")),
        Command(N_("give THING to NAME"), N_("hand it over"), handling.give),
    ),
    N_("People"): (
        Command(N_("talk NAME"), N_("start a conversation"), dealing.talk_to, N_("speak greet")),
        Command(N_("say WORD"), N_("bring up a topic, or give a password"), dealing.say, N_("ask")),
        Command(N_("bye"), N_("end the conversation"), dealing.bye, N_("goodbye")),
        Command(N_("buy THING [for NAME]"), N_("buy goods or a service"), dealing.buy),
        Command(N_("sell THING"), N_("sell to a merchant"), dealing.sell),
        Command(N_("pay [AMOUNT]"), N_("a fee, tip or bribe: 2.5 gold, or 25s"), dealing.pay, N_("tip bribe")),
        Command(N_("join [NAME]"), N_("ask someone into the party"), dealing.join, N_("recruit")),
        Command(N_("vacate NAME"), N_("part with a companion"), dealing.vacate, N_("dismiss")),
        Command(N_("choose N"), N_("answer a question; the number alone will do"), dealing.choose, N_("answer")),
    ),
    N_("Fighting and resting"): (
        Command(N_("attack [NAME] [by NAME]"), N_("strike, or set a companion on a foe"), fighting.attack,
                N_("a fight hit kill")),
        Command(N_("flee"), N_("run from a fight"), fighting.simply("flee"), N_("run")),
        Command(N_("cast SPELL [on TARGET]"), N_("from a scroll or a staff"), fighting.cast),
        Command(N_("hunt"), N_("seek a fight where monsters roam"), fighting.hunt),
        Command(N_("camp"), N_("sleep in the open: heals half"), fighting.simply("camp")),
        Command(N_("rest"), N_("take a room at an inn: heals all"), dealing.rest, N_("sleep")),
        Command(N_("wait"), N_("let a turn pass"), fighting.simply("wait"), N_("z")),
    ),
    N_("The game"): (
        Command(N_("again"), N_("repeat a command, or one cut short by a fight"), None),
        Command(N_("save [N]"), N_("keep the game, in slot 1 to 9"), None),
        Command(N_("load [N]"), N_("go back to the last save, or to that one"), None, N_("restore")),
        Command(N_("saves"), N_("list the saved games"), None),
        Command(N_("restart"), N_("begin again"), None),
        Command(N_("help [COMMAND]"), N_("this list"), lambda game, text: _help(text), N_("? h commands")),
        Command(N_("quit"), N_("save and leave"), None, N_("q")),
    ),
}
# fmt: on
COMMANDS = tuple(command for group in GROUPS.values() for command in group)


def named(word: str, *, whole: bool = False) -> list[Command]:
    """The commands that a folded word names or, unless it must be `whole`, begins."""
    exact = [command for command in COMMANDS if word == command.verb]
    exact = exact or [command for command in COMMANDS if word in command.spellings()]
    exact = exact or [command for command in COMMANDS if word in command.synonyms.split()]
    exact = exact or [command for command in COMMANDS if command.synonyms and word in words_of(_(command.synonyms))]
    if exact or whole:
        return exact[:1]
    return [command for command in COMMANDS if any(verb.startswith(word) for verb in command.spellings())]


def _help(text: str) -> list[Event]:
    if text and (commands := named(words_of(text)[0])):
        return [Event("info", "\n".join(map(_help_line, commands)))]
    lines = [line for title, group in GROUPS.items() for line in (_(title), *map(_help_line, group))]
    return [Event("info", "\n".join([*lines, _("The party walks to what you name. A name's first letters will do.")]))]


def _help_line(command: Command) -> str:
    return f"  {_(command.usage):<25} {_(command.help)}"
