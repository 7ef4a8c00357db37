"""One adventure's translation at work: records into the language of play, and back for a saved game."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cache
from typing import get_args

from dcformats import Effect
from dcformats.kinds import Text
from dcformats.records import Declared
from dcformats.vocabulary import ObjectType
from dcworld.content.language import _, keyword_stem
from dcworld.content.presets import presets
from dcworld.exchange.translation.store import Store
from dcworld.exchange.translation.texts import KEYWORD, NAME, Spot, key_of, owner_of, reworded


class Translation:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._sources: dict[tuple[str, str], str] = {}
        """What each text that was translated had been: by owner and translation, and by the translation alone."""
        stems = {source: keyword_stem(word) for source, word in store.all_in(KEYWORD).items()}
        keys = {stem: source for source, stem in stems.items()}
        # A word that is a keyword in both languages means what it does in the language of play.
        self.keywords: Mapping[str, str] = {source: keys[stem] for source, stem in stems.items()} | keys
        synonyms = defaultdict(list)
        for stem, key in self.keywords.items():
            synonyms[key].append(stem)
        self.synonyms: Mapping[str, Sequence[str]] = dict(synonyms)
        self.name = cache(self._name)

    def _name(self, name: str) -> str:
        """An object that comes with DCWORLD has its name in the player's own catalog."""
        text = self._store.get(key_of(NAME, name)) or (_(name) if name in preset_names() else name)
        self._sources.setdefault(("", text), name)
        return text

    def text(self, spot: Spot, source: str) -> str:
        if spot.context == NAME:
            text = self.name(source)
        else:
            text = self._store.get(key_of(spot.context, source)) or _untranslated(spot, source)
        self._sources[owner_of(spot.trail), text] = source
        self._sources.setdefault(("", text), source)
        return text

    def translate[R: Declared](self, record: R) -> R:
        """A saved game's texts have left the records that they came from, so they are found by their words too."""

        def change(spot: Spot, source: str) -> str:
            text = self.text(spot, source)
            if text == source and spot.context != KEYWORD:
                text = self._store.anywhere(source) or self.name(source)
                self._sources[owner_of(spot.trail), text] = source
            return text

        return reworded(record, change)

    def restore[R: Declared](self, record: R) -> R:
        def change(spot: Spot, text: str) -> str:
            source = self._sources.get((owner_of(spot.trail), text)) or self._sources.get(("", text), text)
            # What was made from a long translation must still fit its field, or the game could not be saved.
            field = spot.trail[-1].FIELDS.get(spot.part)
            return source[: field.kind.longest] if field and isinstance(field.kind, Text) else source

        return reworded(record, change)


def _untranslated(spot: Spot, source: str) -> str:
    """The editor copies a minigame's required texts from the game's own, which the player's catalog has."""
    match spot.trail:
        case (*_outer, Effect(do="minigame")) if source:
            return _(source)
    return source


@cache
def preset_names() -> frozenset[str]:
    return frozenset(item.name for type in get_args(ObjectType.__value__) for item in presets(type))
