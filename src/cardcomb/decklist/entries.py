"""The grammar of a line that holds a card.

Only the count and the name are required::

    SB: 4x Name (SET) 123 *F* [Category,Other{noDeck}] ^label^ #tag #!global tag
    Name x4
"""

import re
from typing import NamedTuple

from cardcomb.decklist.lines import Line
from cardcomb.decklist.zones import Zone, zone_named

_PREFIX = re.compile(r"(sb|commander|companion) ?: ?(?=.)", re.IGNORECASE)
_BULLET = re.compile("[-*\u2022] ")
# "X" and "X Speed" are cards, and so is every "X-Saber".
_LEADING_COUNT = re.compile(
    r"(?P<count>\d{1,9})(?P<times>[x\u00d7](?= )| ?\u00d7| x(?= (?!speed\b|[(\[*^#])))?"
    r"(?:(?<=\u00d7) ?| )(?:[-\u2013] )?",
    re.IGNORECASE,
)
_TIMES_FIRST = re.compile(r"^[x\u00d7](\d{1,9}) ", re.IGNORECASE)
_TRAILING_COUNT = re.compile(r" \(?[x\u00d7] ?(\d{1,9})\)?$", re.IGNORECASE)
_HASH_OR_MARK = re.compile(r" #| \[[^\[\]]*\]| \^[^^]*\^")
_NUMBER_IN_NAME = re.compile(r" #\d+(?:$| [(\[*^#]| [x\u00d7] ?\d)", re.IGNORECASE)  # Jinzo #7
_MARK = re.compile(
    r" (?:\[(?P<categories>[^\[\]]*)\]|\*(?P<flag>[a-z0-9:-]+)\*|\^[^^]*\^|<[^<>]*>|\([fe]\))$",
    re.IGNORECASE,
)
_SET_IN_BRACKETS = re.compile(r"[a-z0-9]{2,3}|[a-z0-9]{2,5}[:#]\S+", re.IGNORECASE)
_SET_FIRST = re.compile(r"\[([a-z0-9]{0,5})(?:[:#](\S+))?\] (.+)", re.IGNORECASE)
# "Hazmat Suit (Used)" is a whole name.
_PRINTING = re.compile(
    r"(?P<name>.+?) \((?!used\))(?P<set>[a-z0-9_]{0,8})\)(?: (?P<number>\S*\d\S*|[a-z]{1,3}))?"
    r"(?P<rest> .*)?",
    re.IGNORECASE,
)
_ANOTHER_CARD = re.compile(r"[,;|] \d+x? [^\W\d]|;\d| \d+x [^\W\d]", re.IGNORECASE)
_BOARDS = ("sideboard", "maybeboard", "commander", "companion")
_LARGEST_BARE_COUNT = 999


class Entry(NamedTuple):
    """Some copies of a card, as one line gives them.

    ``zone`` is set when the line itself says where they go, and ``category`` is the first of
    Archidekt's categories, which is the one that places a card.
    """

    line: Line
    copies: int
    name: str
    printing: str | None = None
    tags: tuple[str, ...] = ()
    zone: Zone | None = None
    category: str | None = None


def read_entry(line: Line) -> Entry | None:
    """Return the cards on a line, or ``None`` if the line gives no count.

    >>> entry = read_entry(Line(1, "2x Fire // Ice (mh2) 290 [Removal] #cheap spells"))
    >>> entry.copies, entry.name, entry.printing, entry.tags
    (2, 'Fire // Ice', 'Fire // Ice (MH2) 290', ('Removal', 'cheap spells'))
    """
    text, zone = line.text, None
    if prefix := _BULLET.match(text):
        text = text[prefix.end() :]
    if prefix := _PREFIX.match(text):
        text, zone = text[prefix.end() :], zone_named(prefix[1])
    entry = _take_marks(_take_tags(Entry(line, 1, text, zone=zone)))
    counted = _take_count(entry)
    if counted is None and zone not in (Zone.COMMANDER, Zone.COMPANION):
        return None
    entry = _take_printing(counted or entry)
    if not re.search(r"\w", entry.name) or entry.name.startswith(("//", "#", "(")):
        raise line.error("the card has no name")
    if entry.name.count("[") != entry.name.count("]"):
        raise line.error("a bracket is not closed, so the line may have been cut short")
    if _ANOTHER_CARD.search(entry.name):
        raise line.error("it seems to hold more than one card; write one card a line")
    return entry


def _take_tags(entry: Entry) -> Entry:
    """Take Moxfield's tags, and a ``# remark``, off the end of the name."""
    start = next(filter(_starts_tags, _HASH_OR_MARK.finditer(entry.name)), None)
    if start is None:
        return entry
    tags, zone = [], entry.zone
    for tag in entry.name[start.end() :].split(" #"):
        if not tag or tag.startswith(" "):
            break
        if tag.lower() == "!commander":  # how Deckstats marks one
            zone = Zone.COMMANDER
        tags.append(tag.removeprefix("!").strip())
    return entry._replace(
        name=entry.name[: start.start()], tags=tuple(filter(None, tags)), zone=zone
    )


def _starts_tags(found: re.Match[str]) -> bool:
    if found[0] != " #":
        return False
    is_past_the_name = ") " in found.string[: found.end()]
    return is_past_the_name or not _NUMBER_IN_NAME.match(found.string, found.start())


def _take_marks(entry: Entry) -> Entry:
    """Take categories, finishes and labels off the end of the name."""
    while mark := _MARK.search(entry.name):
        entry = entry._replace(name=entry.name[: mark.start()])
        if (mark["flag"] or "").lower() == "cmdr":
            entry = entry._replace(zone=Zone.COMMANDER)
        elif mark["categories"]:
            entry = _categorised(entry, mark["categories"])
    return entry


def _categorised(entry: Entry, categories: str) -> Entry:
    """Apply Archidekt's rule: the first category places the card, and the others only tag it."""
    written = categories.split(",")
    names = [category.partition("{")[0].strip() for category in written]
    flags, zone = written[0].lower(), zone_named(names[0])
    if "{top}" in flags:
        zone = Zone.COMMANDER
    elif "{nodeck}" in flags:
        zone = Zone.MAYBEBOARD if zone in (None, Zone.MAIN) else zone
    elif names[0].lower() not in _BOARDS:
        zone = None  # a theme of the deck, such as Attractions
    # Some sites put the set in brackets, which says nothing about where the card goes.
    is_set = _SET_IN_BRACKETS.fullmatch(categories)
    return entry._replace(
        tags=(*filter(None, names), *entry.tags),
        zone=entry.zone or zone,
        category=entry.category if is_set else names[0],
    )


def _take_count(entry: Entry) -> Entry | None:
    entry = entry._replace(name=_TIMES_FIRST.sub(r"\1x ", entry.name))
    leading, trailing = _LEADING_COUNT.match(entry.name), _TRAILING_COUNT.search(entry.name)
    if leading and not leading["times"] and int(leading["count"]) > _LARGEST_BARE_COUNT:
        if not trailing:
            raise entry.line.error(
                f"{leading['count']} may be a count or part of a name; "
                f"put a count in front of the name, or write the count as {leading['count']}x"
            )
        leading = None
    if leading and trailing:
        raise entry.line.error(
            "it has a count at each end; write one count, in front of the whole name"
        )
    if leading:
        return entry._replace(copies=int(leading["count"]), name=entry.name[leading.end() :])
    if trailing:
        return entry._replace(copies=int(trailing[1]), name=entry.name[: trailing.start()])
    return None


def _take_printing(entry: Entry) -> Entry:
    if found := _SET_FIRST.fullmatch(entry.name):
        code, number, name = found.groups()
    elif (found := _PRINTING.fullmatch(entry.name)) and not found["rest"]:
        name, code, number = found.group("name", "set", "number")
    elif found and found["number"] and re.search(r"\d", found["number"]):
        if not found["rest"].startswith((" //", " #")):
            raise entry.line.error(
                f"{found['rest'].strip()!r} after the set and number is not understood; "
                "remove it, or write it as a #tag"
            )
        name, code, number = found.group("name", "set", "number")
    else:
        return entry
    printing = f"{name} ({code.upper()}) {number or ''}".rstrip() if code else None
    return entry._replace(name=name, printing=printing)
