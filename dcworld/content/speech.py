"""What each class says when its author has written nothing, and what the lines of its text block mean."""

from dcformats.vocabulary import Role
from dcworld.content.language import N_

DEFAULT_PASSWORD = N_("secret")

DEFAULT_LINES: dict[Role, tuple[str, ...]] = {
    "teller": (N_("I see a long road, and you at the end of it, a little wiser."),),
    "quester": (
        N_("I have work for willing hands. Will you hear of it?"),
        N_("Find me %s, and %ld gold is yours."),
        N_("Well done! Take your %ld gold."),
        N_("You have done all that I could ask."),
    ),
    "beggar": (
        N_("A coin, friend? I have not eaten since market day."),
        N_("Bless you. Bartenders hear everything, you know."),
        N_("May your road be dry and your purse stay heavy."),
    ),
    "guard": (
        N_("Stop there. Nobody passes without good reason."),
        N_("Move along, then."),
        N_("I seem to be looking the other way."),
        N_("That is the word. Go through."),
    ),
}
"""By position, for the classes whose lines have fixed meanings. A guard's last line has `DEFAULT_PASSWORD`."""

_CONVERSATION = (
    "With the keyword HELLO, the greeting",
    "With the keyword DEFAULT, the answer to an unknown word",
    "The answer to its keyword",
)

LINE_USES: dict[Role, tuple[str, ...]] = {
    "civilian": _CONVERSATION,
    "adventurer": _CONVERSATION,
    "monster": ("Said as the fight begins", "Not used"),
    "merchant": _CONVERSATION,
    "bartender": _CONVERSATION,
    "healer": _CONVERSATION,
    "teller": ("Part of the reading, told once the fee is paid",),
    "quester": (
        "The greeting, which offers a quest",
        "The quest: %s is what is wanted, %ld the reward in gold",
        "On delivery: %ld is the gold paid",
        "When no quest is left",
        "The answer to its keyword",
    ),
    "beggar": ("The plea for money", "One of the things said for a coin"),
    "trainer": _CONVERSATION,
    "guard": (
        "The challenge",
        "When the party backs away",
        "On taking a bribe",
        "Its keyword is the password; said on hearing it",
        "Not used",
    ),
    "off-duty-guard": ("Not used: one who is off duty ignores the party",),
    "prisoner": _CONVERSATION,
}
"""By position. The last entry stands for every later line too."""
