"""The parts of a list, and the words that players and programs use for them."""

import re
from enum import Enum

from cardcomb.dealing.names import fold


class Zone(Enum):
    """A part of a list. Its value is the attribute of ``Decklist`` that holds it."""

    MAIN = "main"
    SIDEBOARD = "sideboard"
    COMMANDER = "commanders"
    COMPANION = "companion"
    EXTRA = "extra"
    MAYBEBOARD = "maybeboard"


_WORDS = {
    Zone.MAIN: "deck|deck ?list|main ?(deck|board)?|library|mazo|mazzo|デッキ",
    Zone.SIDEBOARD: "side[ -]?(board|deck)?|sb|réserve|reserva|banquillo|サイドボード",
    Zone.COMMANDER: (
        "commanders?|commander[(]s[)]|command zone|oathbreaker|signature spell"
        "|kommandeur|commandant|comandante|統率者"
    ),
    Zone.COMPANION: "companions?|gefährte|compagnon|compañero|compagno|companheiro|相棒",
    Zone.EXTRA: (
        "extra( deck)?|attractions?( deck)?|contraptions?( deck)?|stickers|sticker sheets?"
    ),
    Zone.MAYBEBOARD: "maybe[ -]?(board)?|considering",
}
_PATTERNS = {zone: re.compile(f"({words})( cards)?") for zone, words in _WORDS.items()}


def zone_named(name: str) -> Zone | None:
    """Return the zone that a heading or a category names, if any.

    >>> zone_named("SIDE DECK"), zone_named("Ramp")
    (<Zone.SIDEBOARD: 'sideboard'>, None)
    """
    key = fold(name)
    return next((zone for zone, words in _PATTERNS.items() if words.fullmatch(key)), None)
