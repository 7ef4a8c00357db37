"""One adventure's translation at work: records into the language of play, and back for a saved game."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cache

from dcformats.records import Declared
from dcworld.content.language import _, keyword_stem
from dcworld.exchange.translation.store import Store
from dcworld.exchange.translation.texts import KEYWORD, NAME, Spot, key_of, owner_of, reworded


class Translation:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._sources: dict[tuple[str, str], str] = {}
        """What each text that was translated had been: by owner and translation, and by the translation alone."""
        stems = {source: keyword_stem(word) for source, word in store.all_in(KEYWORD).items()}
        taken = set(stems.values())
        # A word that is a keyword in both languages means what it does in the language of play.
        self.keywords: Mapping[str, str] = {source: stem for source, stem in stems.items() if source not in taken}
        synonyms = defaultdict(list)
        for source, stem in self.keywords.items():
            synonyms[stem].append(source)
        self.synonyms: Mapping[str, Sequence[str]] = dict(synonyms)
        self.name = cache(self._name)

    def _name(self, name: str) -> str:
        """An object that comes with DCWORLD has its name in the player's own catalog."""
        return self._store.get(key_of(NAME, name)) or (_(name) if name in _preset_names() else name)

    def text(self, spot: Spot, source: str) -> str:
        if spot.context == NAME:
            text = self.name(source)
        else:
            text = self._store.get(key_of(spot.context, source)) or source
        self._sources[owner_of(spot.trail), text] = source
        self._sources.setdefault(("", text), source)
        return text

    def translate[R: Declared](self, record: R) -> R:
        """A saved game's texts have left the records that they came from, so they are found by their words too."""

        def change(spot: Spot, source: str) -> str:
            text = self.text(spot, source)
            if text == source and spot.context not in (NAME, KEYWORD) and (found := self._store.anywhere(source)):
                self._sources[owner_of(spot.trail), found] = source
                return found
            return text

        return reworded(record, change)

    def restore[R: Declared](self, record: R) -> R:
        def change(spot: Spot, text: str) -> str:
            return self._sources.get((owner_of(spot.trail), text)) or self._sources.get(("", text), text)

        return reworded(record, change)


@cache
def _preset_names() -> frozenset[str]:
    from dcformats import Item
    from dcformats.kinds import Choice
    from dcworld.content.presets import presets

    kind = Item.FIELDS["type"].kind
    assert isinstance(kind, Choice)
    return frozenset(item.name for type in kind.options for item in presets(type))  # type: ignore[arg-type]
