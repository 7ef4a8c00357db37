"""The console's loop: read a line, let the engine act, and tell what came of it."""

import sys
from contextlib import suppress

from dcformats import FormatError, pages
from dcworld.content.language import _
from dcworld.dcplay.console import opening
from dcworld.dcplay.console.prose import narration
from dcworld.dcplay.console.typewriter import Typewriter
from dcworld.dcplay.session import Session, slot_words, typed_slot
from dcworld.engine import talk
from dcworld.engine.actions import Action
from dcworld.engine.commands import obey
from dcworld.engine.commands.names import words_of
from dcworld.engine.commands.reading import own_verb, parts
from dcworld.engine.commands.survey import Survey
from dcworld.engine.commands.table import COMMANDS
from dcworld.engine.describe import name_of
from dcworld.engine.events import Event, Minigame
from dcworld.engine.game import Game
from dcworld.minigames.play import Play


def play_by_text(session: Session, *, ascii_only: bool) -> int:
    session.finish_reading()
    paper = Typewriter(ascii_only=ascii_only)
    with paper.catching_signals():
        try:
            return _Console(session, paper).run()
        except BaseException:  # A hang-up, a closed pipe, or a fault of ours.
            with suppress(FormatError):
                session.save_on_leaving()
            raise


class _Console:
    def __init__(self, session: Session, paper: Typewriter) -> None:
        self.session, self.paper = session, paper
        self.minigame: Play | None = None

    def run(self) -> int:
        events = opening.start(self.session, self.paper)
        if events is None:
            return 0
        self.paper.offer_completions(self._words)
        self._tell(events, None)
        while self.session.game.state.outcome != "won":
            line = self.paper.read()
            if line is None:
                return self._leave(silently=not self.paper.at_terminal)
            if not parts(line)[0] and not (self.minigame and self.paper.at_terminal):
                continue
            line = line if self.minigame else self.session.meant_by(line)
            verb = self._own_verb(line)
            if verb == "quit":
                status = self._leave(silently=False)
                if not status or not self.paper.at_terminal or opening.confirm(self.paper, _("Quit all the same?")):
                    return status
            elif verb:
                self._do_own(verb, parts(line)[1])
            else:
                self._play(line)
        return 0

    def _own_verb(self, line: str) -> str:
        if self.minigame and len(parts(line)[0]) < 2:  # A letter may be a move.
            return ""
        return own_verb(self.session.game, line)

    def _play(self, line: str) -> None:
        game = self.session.game
        before = game.copy()
        if "\ufffd" in "".join(parts(line)):
            self._say(_("That line is not UTF-8 text. Save it as UTF-8."))
        elif self.minigame and not (self.session.options.invincible and parts(line)[0] == "result"):
            self._say("\n".join(self.minigame.answer(line)))
            self._settle_minigame()
        else:
            events = obey(game, line)
            if not self.minigame or any(event.kind != "refused" for event in events) or game.pending != before.pending:
                self._tell(events, before)
            else:
                self._say("\n".join(event.text for event in events))

    def _tell(self, events: list[Event], before: Game | None) -> None:
        game, self.minigame = self.session.game, None
        self._say("\n".join(narration(game, [event for event in events if event.kind != "won"], before)))
        if game.state.outcome == "won":
            opening.read_pages(self.paper, pages(game.adventure.settings.ending))
            self.paper.write(_("You have won."))
        elif isinstance(game.pending, Minigame):
            from dcworld.minigames.catalog import start

            self.minigame = start(game.pending.game, game.pending.params, game.adventure, self.session.minigame_seed())
            self._say("\n".join(self.minigame.opening()))
            self._settle_minigame()

    def _settle_minigame(self) -> None:
        if self.minigame and self.minigame.result:
            before = self.session.game.copy()
            self._tell(self.session.game.act(Action("result", word=self.minigame.result)), before)

    def _say(self, text: str) -> None:
        if text:
            self.paper.write(text + "\n")

    def _do_own(self, verb: str, rest: str) -> None:
        session = self.session
        try:
            if verb == "again":
                self._say(_("There is nothing to do again."))
            elif verb == "saves":
                self._say(self._slot_list())
            elif verb == "restart":
                session.save_on_leaving()
                if (events := opening.new_game(session, self.paper, again=True)) is not None:
                    self._tell(events, None)
            elif verb == "save":
                self._say(session.save(typed_slot(rest, verb)))
            else:
                self._tell(session.load(typed_slot(rest, verb)), None)
        except FormatError as error:
            self._say(str(error))

    def _slot_list(self) -> str:
        slots = self.session.saves.slots()
        lines = (f"{slot.number}. {slot.problem or ', '.join(slot_words(slot))}" for slot in slots)
        return "\n".join(lines) or _("There is no saved game.")

    def _leave(self, *, silently: bool) -> int:
        options = self.session.options
        if silently and (
            not self.session.has_unsaved_play or options.invincible or options.at
        ):  # An author's test leaves no trace.
            return 0
        try:
            notice = self.session.save_on_leaving()
        except FormatError as error:
            print(f"dcplay: {error}", file=sys.stderr)
            return 0 if silently else 2
        if notice and not silently:
            self.paper.write(notice)
        return 0

    def _words(self) -> list[str]:
        game = self.session.game
        survey = Survey(game)
        things = [*(one.what for one in survey.things(further=True)), *game.state.carried()]
        names = [*map(name_of, things), *talk.known_words(game), *(one.what.name for one in survey.exits())]
        return [*(command.spellings()[-1] for command in COMMANDS), *words_of(" ".join(names))]
