"""Playing in another language. Nothing is translated before it is needed."""

from collections.abc import Callable, Iterator, Mapping
from functools import cached_property
from gettext import GNUTranslations
from pathlib import Path
from typing import Any

from dcformats import Adventure, FormatError, Summary, World
from dcformats.records import Declared
from dcformats.shelves import Worlds
from dcworld.content import language
from dcworld.content.stats import predefined
from dcworld.exchange.translation.glossary import Translation
from dcworld.exchange.translation.po import language_code, languages_in, po_path
from dcworld.exchange.translation.store import Store
from dcworld.exchange.translation.texts import ADVENTURE, Change, Spot, by_page, reworded

LOCALE = Path(language.__file__).with_name("locale")


def in_language(adventure: Adventure | None, code: str) -> Adventure:
    """Switch the player's messages to a language, and give the adventure in it. `fr` stands in for `fr_CA`."""
    adventure = adventure or Adventure()
    code, folder = language_code(code), adventure.folder
    codes = (code, code.partition("_")[0])
    texts = next((path for each in codes if folder and (path := po_path(folder, each)).exists()), None)
    messages = next((path for each in codes if (path := LOCALE / f"{each}.mo").exists()), None)
    if not (texts or messages or codes[1] == "en"):
        known = {"en", *(path.stem for path in LOCALE.glob("*.mo")), *(languages_in(folder) if folder else ())}
        missing = f"{po_path(folder, code)} does not exist" if folder else f"there is no translation into {code}"
        raise FormatError(f"{missing}. The languages here are: {', '.join(sorted(known))}")
    catalog = None
    if messages:
        with messages.open("rb") as file:
            catalog = GNUTranslations(file)
    translation = Translation(Store(texts))
    language.use_catalog(catalog, translation)
    return _Translated(adventure, translation.text)


class _Translated(Adventure):
    """A view for reading. It shares the stored bytes of the adventure that it shows."""

    def __init__(self, source: Adventure, change: Change) -> None:
        vars(self).update(vars(source))
        self._original, self._change = source, change
        self.worlds = _TranslatedWorlds(source.worlds, change)

    def finish_reading(self) -> None:
        self._original.finish_reading()

    def save(self, *_arguments: Any, **_options: Any) -> None:
        raise FormatError("a translated adventure is for playing, and cannot be saved")

    @cached_property
    def intro(self) -> str:
        return by_page(self._original.intro, Spot(ADVENTURE, (), "introduction"), self._change)

    @cached_property
    def settings(self) -> Any:
        return reworded(self._original.settings, self._change)

    @cached_property
    def texts(self) -> Any:
        return _Lazily(self._original.texts, self._change)

    @cached_property
    def stats(self) -> Any:
        return _Lazily(predefined() | self._original.stats, self._change)

    @cached_property
    def puzzles(self) -> Any:
        from dcworld.exchange.translation.puzzles import translated_puzzle

        return _Lazily(self._original.puzzles, self._change, translated_puzzle)


class _Lazily[K, R: Declared](Mapping[K, R]):
    def __init__(self, records: Mapping[K, R], change: Change, translate: Callable[[R, Change], R] = reworded) -> None:
        self._records, self._change, self._translate = records, change, translate
        self._done: dict[K, R] = {}

    def __getitem__(self, key: K) -> R:
        if key not in self._done:
            self._done[key] = self._translate(self._records[key], self._change)
        return self._done[key]

    def __iter__(self) -> Iterator[K]:
        return iter(self._records)

    def __len__(self) -> int:
        return len(self._records)


class _TranslatedWorlds(Worlds):
    def __init__(self, source: Worlds, change: Change) -> None:
        vars(self).update(vars(source))
        self._original, self._change = source, change
        self._worlds: Mapping[int, World] = _Lazily(source, change)

    def __getitem__(self, number: int) -> World:
        return self._worlds[number]

    def peek(self, number: int) -> World:
        return reworded(self._original.peek(number), self._change)

    def summary(self, number: int) -> Summary:
        return reworded(self._original.summary(number), self._change)
