"""Names of cards and tags, and the one rule for when two spellings are the same name."""

import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from typing import TypeVar

from cardcomb.arguments import shown
from cardcomb.cards import Card

Value = TypeVar("Value")

_STRAIGHT_QUOTES = str.maketrans("\u2018\u2019\u02bc\u201c\u201d", "'''\"\"")


def fold(name: str) -> str:
    """Return the key that all spellings of a name share.

    It ignores letter case, Unicode normal form, the amount of space and the curl of quotes.

    >>> fold("  Urza\u2019s   SAGA ")
    "urza's saga"
    """
    if not name.isascii():
        name = unicodedata.normalize("NFKC", name).casefold()
        name = unicodedata.normalize("NFKC", name).translate(_STRAIGHT_QUOTES)
    return " ".join(name.lower().split())


def checked_name(what: str, name: object) -> str:
    """Return ``name`` as a plain string, or refuse it."""
    if isinstance(name, Card):
        return str(name)
    if not isinstance(name, str):
        several = isinstance(name, list | tuple | set | frozenset)
        hint = "; give several names one by one, or unpack them with *" if several else ""
        raise TypeError(f"{what} must be a string, not {shown(name)}{hint}")
    if not name.strip():
        raise ValueError(f"{what} must not be blank")
    return str.__str__(name)


def checked_names(what: str, names: object) -> tuple[str, ...]:
    """Return one name, or each of a collection of names."""
    if isinstance(names, str | Card):
        names = [names]
    if not isinstance(names, Iterable) or isinstance(names, bytes | Mapping):
        raise TypeError(f"{what} must be a name or a list of names, not {shown(names)}")
    # A set has no order of its own, and printing must not depend on the hash seed.
    ordered = sorted(names, key=str) if isinstance(names, set | frozenset) else names
    return tuple(checked_name(f"each name in {what}", name) for name in ordered)


def named_items(what: str, mapping: object) -> list[tuple[str, object]]:
    """Return the items of a mapping whose keys are names."""
    if not isinstance(mapping, Mapping):
        raise TypeError(f"{what} must be a dict keyed by name, not {shown(mapping)}")
    return [(checked_name(f"each name in {what}", name), value) for name, value in mapping.items()]


class ByName(Mapping[str, Value]):
    """A read-only mapping that keeps each key as first spelt and finds it however it is spelt."""

    __slots__ = ("_entries",)

    def __init__(self, items: Iterable[tuple[str, Value]], what: str = "names") -> None:
        self._entries: dict[str, tuple[str, Value]] = {}
        for name, value in items:
            key = fold(name)
            if key in self._entries:
                raise ValueError(
                    f"{what} has both {shown(self._entries[key][0])} and {shown(name)}, which are "
                    "the same name when case and spacing are ignored; list it once"
                )
            self._entries[key] = (name, value)

    def __getitem__(self, name: str) -> Value:
        entry = self._entries.get(fold(name)) if isinstance(name, str) else None
        if entry is None:
            raise KeyError(name)
        return entry[1]

    def __iter__(self) -> Iterator[str]:
        return (name for name, _ in self._entries.values())

    def __len__(self) -> int:
        return len(self._entries)

    def __repr__(self) -> str:
        return repr(dict(self._entries.values()))

    def __reduce__(self) -> tuple[object, ...]:
        return dict, (list(self._entries.values()),)
