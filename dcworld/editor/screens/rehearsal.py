"""Trying a character's conversation from its screen, by the rules of the game itself."""

from typing import TYPE_CHECKING

from dcformats import Character
from dcworld.content.language import keyword_key
from dcworld.editor.history import Refused
from dcworld.editor.naming import name_of
from dcworld.editor.screens.places import Place, attempt
from dcworld.engine import quests, talk, trade
from dcworld.engine.actions import Action
from dcworld.engine.describe import money
from dcworld.engine.events import Event
from dcworld.engine.game import Game
from dcworld.engine.lines import lines_of
from dcworld.term import draw
from dcworld.term.dialogs import BACK
from dcworld.term.draw import Rect
from dcworld.term.line import Line
from dcworld.term.styles import DIM, HARM, KEY, SELECTED, STRONG, TEXT, Style
from dcworld.term.terminal import Terminal
from dcworld.term.text import pad, wrap

if TYPE_CHECKING:
    from dcworld.editor.editor import Editor

_STYLES = {"speech": TEXT, "text": TEXT, "refused": HARM, "harm": HARM}
_PANE_WIDTH = 28
_BRING = Action("give")


def rehearse(editor: Editor, place: Place[Character]) -> None:
    def play() -> bool:
        if place.world is None or not place.live:
            raise Refused("Only a character who is on a map can be talked to.")
        place.set(hidden=False, moves="stays")
        character = place.get()
        game = Game.new(editor.adventure, mode="invincible", at=(place.world, character.at))
        _Rehearsal(editor.term, game, character).run()
        return False

    attempt(editor, play)


class _Rehearsal:
    def __init__(self, term: Terminal, game: Game, character: Character) -> None:
        self.term, self.game, self.character = term, game, character
        self.log: list[tuple[str, Style]] = []
        self.line, self.index, self.back = Line(limit=40), 0, 0
        self.choices: list[tuple[str, Action]] = []
        opening = [event for event in game.opening if event.kind != "arrive"]
        talks = not game.pending and character.role != "monster"
        self._show([*opening, *(game.act(Action("talk", who=character.id)) if talks else ())])

    def run(self) -> None:
        with self.term.screen(self._draw):
            while (key := self.term.read()) not in BACK:
                if key in ("up", "down"):
                    self.index = (self.index + (1 if key == "down" else -1)) % max(1, len(self.choices))
                elif key in ("pageup", "pagedown"):
                    self.back = max(0, self.back + (8 if key == "pageup" else -8))
                elif key == "enter" and (word := self.line.text.strip()):
                    self._do(word, Action("say", word=word))
                elif key == "enter" and self.choices:
                    self._do(*self.choices[self.index])
                else:
                    self.line.handle(key)

    def _do(self, wording: str, action: Action) -> None:
        game = self.game
        self.log += [("", TEXT), (f"► {wording}", KEY)]
        self.line, self.back = Line(limit=40), 0
        if action is _BRING:
            game.state.pack += tuple(quests.wants(game, self.character))[:1]
            action = Action("talk", who=self.character.id)
        self._show(game.act(action))

    def _show(self, events: list[Event]) -> None:
        for event in events:
            text = f"{event.who}: {event.text}" if event.kind == "speech" else event.text
            self.log.append((text, _STYLES.get(event.kind, DIM)))
        self.choices = self._choices()
        self.index = min(self.index, max(0, len(self.choices) - 1))

    def _choices(self) -> list[tuple[str, Action]]:
        game = self.game
        if game.state.outcome:
            return []
        if game.pending:
            answers = [
                (text, Action("answer", number=n)) for n, text in enumerate(getattr(game.pending, "options", ()))
            ]
            return answers or [(f"Minigame {result}", Action("result", word=result)) for result in ("won", "skipped")]
        again = ("Talk again", Action("talk", who=self.character.id))
        if not talk.partner(game):
            return [again]
        # The author is offered every keyword, not only those that a player would have heard.
        words = [topic.word for topic in talk.topics(game)]
        words += [line.keyword for line in lines_of(game.adventure, self.character)]
        by_key = {keyword_key(word): word for word in words}
        topics = [
            (word, Action("say", word=word)) for key, word in by_key.items() if key not in ("", "hello", "default")
        ]
        offers = [(f"{it.label}, {money(it.price)}" if it.price else it.label, it.action) for it in trade.offers(game)]
        wanted = self.character.role == "quester" and quests.wants(game, self.character)
        return [*topics, *offers, *([("Bring what is wanted", _BRING)] if wanted else []), ("Goodbye", Action("bye"))]

    def _draw(self) -> None:
        term = self.term
        upper, below = draw.whole(term).split_y(term.height - 4)
        said, pane = upper.split_x(upper.right - _PANE_WIDTH)
        draw.frames(term, said, pane, below)
        draw.title(term, said, f"Talking to {name_of(self.character)}", "a trial")
        draw.title(term, pane, "Choices")
        self._draw_log(said.inset(2, 1))
        area = pane.inset()
        top = draw.scrolled(0, self.index, area.height, len(self.choices), 1)
        for index, (wording, _) in list(enumerate(self.choices))[top : top + area.height]:
            chosen = index == self.index and not self.line.text
            text = pad((" ► " if chosen else "   ") + wording, area.width)
            term.put(area.x, area.y + index - top, text, SELECTED if chosen else TEXT)
        x = term.put(below.x + 2, below.y + 1, "Say: ", STRONG)
        self.line.draw(term, x, below.y + 1, below.right - x - 1)
        hints = [("↑↓", "Choose"), ("Enter", "Do it"), ("Type", "any word"), ("PgUp", "Earlier"), ("Esc", "Back")]
        draw.key_bar(term, hints)

    def _draw_log(self, area: Rect) -> None:
        rows = [(row, style) for text, style in self.log for row in wrap(text, area.width)]
        self.back = min(self.back, max(0, len(rows) - area.height))
        for y, (row, style) in enumerate(rows[: len(rows) - self.back][-area.height :], area.y):
            self.term.put(area.x, y, row, style)
