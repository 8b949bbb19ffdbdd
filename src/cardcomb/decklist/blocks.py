"""A list as blocks: runs of cards, each with the headings and comments just above it."""

import re
from dataclasses import dataclass, field
from itertools import takewhile

from cardcomb.dealing.names import fold
from cardcomb.decklist.entries import Entry, read_entry
from cardcomb.decklist.headings import Heading, read_heading
from cardcomb.decklist.lines import Line
from cardcomb.decklist.zones import Zone

# A blank line, a rule of dashes, or one of Pokémon TCG Online's banners.
_DIVIDER = re.compile(r"[-=_*~ \u2013\u2014]*|\*{3}.*deck list.*", re.IGNORECASE)
# Headings and titles that start with a number, and so would pass for cards.
_NO_CARD = re.compile(
    r"^\d[^#]*(:|\(\d{1,3}\))$|^\d+ (drops?|cmc|mv|cards?\b.*\b(deck|list|sideboard))$",
    re.IGNORECASE,
)

_Item = Entry | Heading | None  # None is a divider


@dataclass
class Block:
    """Cards on consecutive lines. Only a list's last block can have none."""

    headings: list[Heading] = field(default_factory=list)
    entries: list[Entry] = field(default_factory=list)

    @property
    def size(self) -> int:
        """The number of cards."""
        return sum(entry.copies for entry in self.entries)

    @property
    def places_itself(self) -> bool:
        """Whether most of its lines say where they go, by ``SB:`` or by a category."""
        placed = sum(
            bool(entry.category) or entry.zone not in (None, Zone.MAIN) for entry in self.entries
        )
        return 2 * placed > len(self.entries)


@dataclass
class Outline:
    """The blocks of a list, its name, and any lines that state its size."""

    name: str | None = None
    blocks: list[Block] = field(default_factory=list)
    totals: list[Heading] = field(default_factory=list)


def outline(lines: list[Line]) -> Outline:
    """Sort every line into a block, or refuse it."""
    name, lines = _take_name(lines)
    items = [_item(line) for line in lines]
    found, block = Outline(name), Block()
    for index, item in enumerate(items):
        if isinstance(item, Heading) and not item.line.is_comment:
            item = _confirmed(item, items, index)
        if isinstance(item, Entry):
            block.entries.append(item)
            continue
        if block.entries:
            found.blocks.append(block)
            block = Block()
        if item is not None and item.is_total and not item.line.is_comment:
            found.totals.append(item)
        elif item is not None:
            block.headings.append(item)
    if block.entries or block.headings:
        found.blocks.append(block)
    return found


def _take_name(lines: list[Line]) -> tuple[str | None, list[Line]]:
    """Take out Arena's ``About`` section."""
    name, kept, about = None, [], False
    for line in lines:
        word, _, rest = line.text.partition(" ")
        if line.text.lower() in ("about", "about:"):
            about = True
        elif about and word.lower() in ("name", "name:"):
            name, about = rest or None, False
        else:
            about = about and not line.text
            kept.append(line)
    return name, kept


def _item(line: Line) -> _Item:
    if _DIVIDER.fullmatch(line.text):
        return None
    heading = read_heading(line)
    if line.is_comment or heading.is_known or _NO_CARD.search(line.text):
        return heading
    return read_entry(line) or heading


def _confirmed(heading: Heading, items: list[_Item], index: int) -> Entry | Heading:
    """Settle whether a line that is no plain card is a heading, from the lines around it."""
    if heading.zone or heading.is_total:
        return heading
    below = _run(items, index, 1)
    if heading.is_known:
        entry = read_entry(heading.line)
        return (
            _card_or_subtotal(heading, entry, _run(items, index, -1), below) if entry else heading
        )
    if below and (heading.marked or fold(below[0].category or "") == fold(heading.line.text)):
        return heading if heading.marked else Heading(heading.line, heading.line.text, None, True)
    raise heading.line.error(_advice(heading))


def _run(items: list[_Item], index: int, step: int) -> list[Entry]:
    """Return the cards next to a line, below it or above it, up to a gap or a heading."""
    places = range(index + step, len(items) if step > 0 else -1, step)
    run: list[Entry] = []
    for place in takewhile(lambda place: not isinstance(items[place], Heading), places):
        item = items[place]
        if isinstance(item, Entry):
            run.append(item)
        elif run:
            break
    return run


def _card_or_subtotal(
    heading: Heading, entry: Entry, above: list[Entry], below: list[Entry]
) -> Entry | Heading:
    """Tell ``24 Lands`` over its lands from ``24 Lands`` in a sketch of a deck."""
    if heading.stated == sum(card.copies for card in below):
        return heading
    plural = heading.name.lower().endswith("s")
    if plural and (below or heading.stated == sum(card.copies for card in above)):
        raise heading.line.error(
            "it may be cards or a heading, and the cards under it do not add up to it; write "
            f"'{entry.copies}x {entry.name}' for cards, or start the line with // to ignore it"
        )
    return entry


def _advice(heading: Heading) -> str:
    text = heading.line.text
    if text.startswith(("<", "{", "ydke:")) or text.count(",") + text.count(";") > 2:
        return "XML, JSON, CSV and deck codes are not read; export the deck as text"
    return (
        "it is neither a card nor a heading; write a card with its count, as in '1 Sol Ring', "
        "a heading with a colon and cards under it, or a comment after //"
    )
