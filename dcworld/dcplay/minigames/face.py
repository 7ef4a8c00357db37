"""What draws a minigame in the tile view and turns keys into its moves."""

from dcworld.dcplay.minigames.canvas import Canvas
from dcworld.minigames.play import Play
from dcworld.term.terminal import Terminal

ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
CONFIRM = ("enter", "space")


class Face[P: Play]:
    """A game subclasses this with `draw`, `keys` and `press`."""

    speaks = True
    """Whether the box under the game shows what was last said."""
    hurried = False
    """While this is set, no box interrupts the game to show a long speech."""

    def __init__(self, play: P, term: Terminal) -> None:
        self.play, self.term = play, term
        self.now = 0.0
        """Seconds since the game appeared."""
        self.moving_until = 0.0
        self.setup()

    def setup(self) -> None:
        """Prepare what drawing needs."""

    def draw(self, canvas: Canvas) -> None:
        """Paint everything. The canvas has at least 58 by 13 characters."""
        raise NotImplementedError

    def keys(self) -> list[tuple[str, str]]:
        """The key bar: each key, and what it does."""
        return []

    def press(self, key: str) -> None:
        """Act on a key. A `Mouse` key has the screen's coordinates."""

    def tick(self) -> None:
        """Let time pass. It is called before each key and each frame."""

    def status(self) -> str:
        """What the frame says at the top right."""
        return ""

    def prompt(self) -> str:
        """A question that stays in view under what is said."""
        return ""

    def epilogue(self) -> str:
        """A text to show in a box of its own at the end."""
        return ""

    def animate(self, seconds: float) -> None:
        """Ask for 30 frames a second for this long. Otherwise the screen is drawn only after a key."""
        self.moving_until = max(self.moving_until, self.now + seconds)

    def beat(self, per_second: float) -> int:
        """A count that rises while something moves, for choosing frames."""
        return int(min(self.now, self.moving_until) * per_second)
