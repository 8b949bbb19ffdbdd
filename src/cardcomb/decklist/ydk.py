"""Yu-Gi-Oh!'s ``.ydk``: one passcode a line, under ``#main``, ``#extra`` and ``!side``."""

import re

from cardcomb.decklist.entries import Entry
from cardcomb.decklist.lines import Line
from cardcomb.decklist.zones import Zone, zone_named

# Some editors write the card's name after its passcode.
_PASSCODE = re.compile(r"([0-9]{1,12})(?: ?(?:--|#|//).*)?")
_PRINTED_DIGITS = 8


def is_ydk(lines: list[Line]) -> bool:
    """Whether the first card is a passcode, under ``#main`` or too long to be a stray count."""
    under_main = False
    for line in lines:
        if line.is_comment:
            under_main = under_main or _zone(line) is not None
        elif line.text:
            found = _PASSCODE.fullmatch(line.text)
            return line.text.startswith("!") or bool(found and (under_main or len(found[1]) > 4))
    return False


def place(lines: list[Line]) -> list[Entry]:
    """Return every card, named by its passcode with and without leading zeros."""
    zone, entries = Zone.MAIN, []
    for line in lines:
        if found := _PASSCODE.fullmatch(line.text):
            name = str(int(found[1]))
            entries.append(Entry(line, 1, name, name.zfill(_PRINTED_DIGITS), zone=zone))
        elif named := _zone(line):
            zone = named
        elif line.text and not line.is_comment:
            raise line.error("a .ydk file has one passcode a line, under #main, #extra or !side")
    return entries


def _zone(line: Line) -> Zone | None:
    return zone_named(line.text.strip("#!/: "))
