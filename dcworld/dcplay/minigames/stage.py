"""The screen that every minigame is played on: a frame, what is said, the keys, and the clock."""

from dcformats import Adventure
from dcformats.story import Result
from dcworld.content.language import _
from dcworld.dcplay.minigames.canvas import Canvas
from dcworld.dcplay.minigames.face import Face
from dcworld.dcplay.minigames.typed import TypedFace
from dcworld.minigames import catalog
from dcworld.minigames.play import Play
from dcworld.term import dialogs, draw
from dcworld.term.styles import GOOD, KEY, STRONG, TEXT, colour
from dcworld.term.terminal import Terminal
from dcworld.term.text import wrap

FRAME_TIME = 1 / 30
_SPEECH_ROWS = 3
_OTHER_ROWS = 17  # The smallest canvas, three frame lines and the key bar.
_PARTY_TIME = 2.0
_SPARKS = (220, 213, 87, 120, 209)


def play(term: Terminal, name: str, params: str, adventure: Adventure | None, seed: int) -> Result | None:
    """Play a game on the whole screen, and give its result; None after Ctrl+C."""
    game = catalog.start(name, params, adventure, seed)
    if not game.result:
        with game.guarded():
            return Stage(catalog.class_of(game.game.face or TypedFace)(game, term)).run()
    if game.said:
        dialogs.message(term, "\n".join(game.said), game.title)
    return game.result


class Stage:
    def __init__(self, face: Face[Play]) -> None:
        self.face, self.game, self.term = face, face.play, face.term
        self.speech = self.prompt = ""
        self.ended = False

    def run(self) -> Result | None:
        term, face, game = self.term, self.face, self.game
        started = term.clock()
        with term.screen(self._draw):
            while True:
                self._listen()
                # Frames keep to a grid, so that the time spent drawing does not slow them.
                wait = FRAME_TIME - (term.clock() - started + 1e-6) % FRAME_TIME + 1e-6
                key = term.read(wait if face.now < face.moving_until else None)
                face.now = term.clock() - started
                if game.result and key in ("enter", "esc", "ctrl+c"):
                    break
                if key == "ctrl+c":
                    return None
                face.tick()
                if key == "esc" and game.skippable and not game.result:
                    return "skipped"
                if key and not game.result:
                    face.press(key)
                if game.result == "skipped" and not game.said:
                    return "skipped"
            if epilogue := face.epilogue():
                dialogs.message(term, epilogue, game.title)
        return game.result

    def _listen(self) -> None:
        """Take up what the last move brought. A speech that is too long for its box gets a larger one first."""
        face, game = self.face, self.game
        if game.result and not self.ended:
            self.ended, self.speech = True, ""
            face.animate(_PARTY_TIME)
        if face.speaks and (game.said or self.prompt != self._prompt()):
            self.prompt, self.speech, game.said = self._prompt(), " ".join(game.said), []
            crowded = len(self._rows(self.prompt)) + len(self._rows(self.speech)) > self._speech_rows()
            if crowded and (game.result or not face.hurried):
                dialogs.message(self.term, f"{self.speech}\n\n{self.prompt}".strip(), game.title)

    def _speech_rows(self) -> int:
        return max(_SPEECH_ROWS, min(len(self._rows(self.prompt)) + 1, self.term.height - _OTHER_ROWS))

    def _prompt(self) -> str:
        return "" if self.game.result else self.face.prompt()

    def _rows(self, text: str) -> tuple[str, ...]:
        return wrap(text, self.term.width - 4) if text else ()

    def _draw(self) -> None:
        term, face, game = self.term, self.face, self.game
        top = box = draw.whole(term)
        if face.speaks:
            top, below = box.split_y(box.bottom - 1 - self._speech_rows())
            self._draw_speech(below.inset(2, 1))
        draw.frames(term, top, box)
        draw.title(term, box, game.title, face.status())
        face.draw(Canvas(term, top.inset()))
        if game.result:
            self._celebrate(top)
            draw.key_bar(term, [("Enter", _("Continue"))])
        else:
            draw.key_bar(term, [*face.keys(), *([("Esc", _("Skip"))] if game.skippable else [])])

    def _draw_speech(self, area: draw.Rect) -> None:
        """The reply to the last move, then the question that stands now."""
        rows = min(len(self._rows(self.speech)), max(0, area.height - len(self._rows(self.prompt))))
        if rows:
            style = GOOD if self.game.result == "won" else TEXT
            draw.paragraph(self.term, area._replace(height=rows), self.speech, style)
        draw.paragraph(self.term, area._replace(y=area.y + rows, height=area.height - rows), self.prompt, STRONG)

    def _celebrate(self, box: draw.Rect) -> None:
        """Lights run along the frame after a win."""
        if self.game.result != "won":
            return
        step = self.face.beat(12)
        for index, x in enumerate(range(box.x + 1 + step % 4, box.right, 4)):
            self.term.put(x, box.bottom, "*", colour(_SPARKS[(index - step // 4) % len(_SPARKS)]))
        text = f" {_('Well done!')} "
        Canvas(self.term, box).centre(box.height - 1, text, KEY)
