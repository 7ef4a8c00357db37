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
        self.speech = ""
        self.ended_at: float | None = None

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
        if game.result and self.ended_at is None:
            self.ended_at, self.speech = face.now, ""
            face.animate(_PARTY_TIME)
        if game.said and face.speaks:
            self.speech, game.said = " ".join(game.said), []
            rows = len(self._rows(self._prompt())) + len(self._rows(self.speech))
            if rows > _SPEECH_ROWS and face.now >= face.moving_until - _PARTY_TIME:
                dialogs.message(self.term, self.speech, game.title)

    def _prompt(self) -> str:
        return "" if self.game.result else self.face.prompt()

    def _rows(self, text: str) -> tuple[str, ...]:
        return wrap(text, self.term.width - 4) if text else ()

    def _draw(self) -> None:
        term, face, game = self.term, self.face, self.game
        top = box = draw.whole(term)
        if face.speaks:
            asked = len(self._rows(self._prompt()))
            top, below = box.split_y(box.bottom - 1 - max(_SPEECH_ROWS, min(asked, term.height - 17)))
            area = below.inset(2, 1)
            y = draw.paragraph(term, area, self._prompt(), STRONG) if asked else area.y
            rest = area._replace(y=y, height=area.bottom - y + 1)
            draw.paragraph(term, rest, self.speech, GOOD if game.result == "won" else TEXT)
        draw.frames(term, top, box)
        draw.title(term, box, game.title, face.status())
        face.draw(Canvas(term, top.inset()))
        if game.result:
            self._celebrate(top)
            draw.key_bar(term, [("Enter", _("Continue"))])
        else:
            draw.key_bar(term, [*face.keys(), *([("Esc", _("Skip"))] if game.skippable else [])])

    def _celebrate(self, box: draw.Rect) -> None:
        """Lights run along the frame after a win."""
        if self.game.result != "won":
            return
        step = self.face.beat(12)
        for index, x in enumerate(range(box.x + 1 + step % 4, box.right, 4)):
            self.term.put(x, box.bottom, "*", colour(_SPARKS[(index - step // 4) % len(_SPARKS)]))
        text = f" {_('Well done!')} "
        Canvas(self.term, box).centre(box.height - 1, text, KEY)
