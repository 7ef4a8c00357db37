"""A character's screen: the fields of its class, with its words and its wares or wants among them."""

from copy import replace
from typing import Any, get_args

from dcformats import Character, Stats, renewed
from dcformats.records import Field, tidied
from dcformats.vocabulary import Role
from dcworld.content.figures import CREATURES
from dcworld.content.presets import CharacterPreset, character_presets
from dcworld.content.words import label
from dcworld.editor.screens.lists import list_entries
from dcworld.editor.screens.quests import offer_renaming, want_entries
from dcworld.editor.screens.record_screen import RecordScreen
from dcworld.editor.screens.sharing import StatsPlace, free_stats_number
from dcworld.editor.screens.speech import text_entries
from dcworld.editor.screens.summaries import text_name
from dcworld.term.form import Actions, Entry
from dcworld.term.form_fields import choice_entry
from dcworld.term.picker import Row

_CLASSES: dict[Role, str] = {
    "civilian": "Answers keywords.",
    "adventurer": "Answers keywords, and joins a leader of a similar level.",
    "monster": "Attacks on sight, and fights to the death.",
    "merchant": "Sells its wares without running out, and buys used things.",
    "bartender": "Sells beer, and tells a hint for two beers and a tip.",
    "healer": "Cures, heals, resurrects and removes curses, for a fee.",
    "teller": "Tells its text for a fee.",
    "quester": "Asks for objects or people, and pays for them.",
    "beggar": "Says something for a coin, and tries to steal if refused.",
    "trainer": "Raises Strength, Dexterity, Aim or IQ, for a fee.",
    "guard": "Bars the way until bribed, beaten or given the password.",
    "off-duty-guard": "Ignores the party.",
    "prisoner": "Joins any party, and turns civilian on leaving it.",
}
# What a class starts with, where the author has not chosen otherwise.
_STATS = {"adventurer": 17, "monster": 20, "merchant": 24, "guard": 19, "off-duty-guard": 19}
_PRICES = {"bartender": 10, "healer": 100, "teller": 50, "trainer": 2000}


class CharacterScreen(RecordScreen[Character]):
    has_presets = True

    def entries_for(self, field: Field) -> list[Entry]:
        if field.name == "role":
            rows = [Row(role, label(role), help=_CLASSES.get(role, "")) for role in get_args(Role.__value__)]
            return [choice_entry(self, self.slot(field), rows)]
        entries = super().entries_for(field)
        match field.name, self.record.role:
            case "stats", "quester":
                entries += want_entries(self, self._stats())
            case "stats", "monster" | "guard":
                entries[0].help, entries[0].remark = "How they fight.", self._odds
            case "text", _:
                entries += text_entries(self, "text", "What they say")
            case "freed_text", _:
                entries[0].section = "After the rescue"
                if self.record.freed_text is not None:
                    entries += text_entries(self, "freed_text", "")
                elif self.record.text is not None:
                    following = self.editor.adventure.texts.get(self.record.text + 1)
                    entries[0].tag = text_name(following) if following else "none yet: ^E writes one"
            case "description", role:
                entries[0].section = "More"
                entries[:0] = self._wares() if role == "merchant" else []
        return entries

    def _odds(self) -> str:
        from dcworld.engine.odds import hero_chance

        stats = self._stats().get()
        if stats not in self.kept:
            self.kept[stats] = round(100 * hero_chance(self.editor.adventure, stats, trials=100))
        return f"Against one of them, a new hero won {self.kept[stats]} of 100 trial fights."

    def _wares(self) -> list[Entry]:
        wares = list_entries(self, self._stats(), Stats.FIELDS["backpack"], "stats.")
        wares[0].label, wares[0].section = "", "What they sell"
        for entry in wares:
            entry.help, entry.note = "They sell it at its value, and never run out.", self._stats().sharing
        return wares

    def _stats(self) -> StatsPlace:
        place: StatsPlace = self.kept.setdefault(StatsPlace, StatsPlace(self.editor, None, self.home, "stats"))
        return place

    def varied(self, old: Character, new: Character) -> Character:
        stats = _STATS.get(new.role, 16) if old.stats == _STATS.get(old.role, 16) else old.stats
        amounts = self.kept.setdefault("amounts", {})  # A bribe is not a fee, so each class keeps its own.
        amounts[old.role] = old.amount
        return replace(new, stats=stats, amount=amounts.get(new.role, _PRICES.get(new.role, 0)))

    def presets(self) -> list[Row[Any]]:
        ordered = sorted(character_presets(), key=lambda preset: preset.character.role != self.record.role)
        return [
            Row(it, it.character.name, label(it.character.role), look=CREATURES[it.character.type]) for it in ordered
        ]

    def take_preset(self, preset: CharacterPreset) -> None:
        kept = {name: getattr(self.record, name) for name in ("id", "at", "text", "description", "triggers", "hidden")}
        if preset.stats:
            kept["stats"] = free_stats_number(self.editor)
            self.editor.session.put(replace(renewed(preset.stats), number=kept["stats"]))
        self.home.put(tidied(replace(preset.character, **kept, name=self.record.name or preset.character.name)))

    def actions(self) -> Actions:
        return {**super().actions(), "ctrl+t": ("Try talking", self._try_talking)}

    def _try_talking(self) -> None:
        from dcworld.editor.screens.rehearsal import rehearse

        rehearse(self.editor, self.home)

    def finish(self) -> bool:
        return super().finish() and offer_renaming(self.editor, self.original, self.record)
