"""WORLD.TXT: the introduction, as plain text in pages."""

import re
from typing import Any

from construct import Adapter, GreedyBytes

from dcformats.files import decode_text
from dcformats.kinds import UNSAFE_CHARACTERS

_COLOUR_CODE = r"\x1b\[[0-9;]*m"


def plain_text(text: str) -> str:
    """The text with tabs as spaces, nothing that could drive a terminal, and a final line feed."""
    text = re.sub(rf"{_COLOUR_CODE}|{UNSAFE_CHARACTERS}", "", text.expandtabs())
    return text if text.endswith("\n") or not text else text + "\n"


class _IntroText(Adapter):  # type: ignore[type-arg]
    def _decode(self, data: bytes, context: Any, path: str) -> str:
        return plain_text(decode_text(data, context.name))

    def _encode(self, text: str, context: Any, path: str) -> bytes:
        return plain_text(text).encode("utf-8")


INTRO = _IntroText(GreedyBytes)


def pages(text: str) -> list[str]:
    """An introduction or ending, split where it pauses. Empty pages are left out."""
    parts = re.split(r"(?m)^(?:PAGE .*| *(?i:page) *)$", text)
    return [re.sub(r"\A(?: *\n)+", "", part).rstrip() for part in parts if part.strip()]
