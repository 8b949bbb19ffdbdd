"""Changing the contents of a deck, one step at a time, on a copy."""

from typing import Any

from cardcomb.arguments import shown, suggestion
from cardcomb.dealing.catalogues import Catalogue, Kind, Kinds
from cardcomb.dealing.names import fold


def contents(catalogue: Catalogue) -> dict[str, Any]:
    """Return the arguments that build this catalogue, as dicts that may be changed."""
    return {
        "counts": dict(catalogue.counts),
        "size": catalogue.size,
        "tags": {tag: list(members) for tag, members in catalogue.tags.items()},
        "printings": {card: dict(each) for card, each in catalogue.printings.items()},
    }


def retagged(catalogue: Catalogue, additions: list[tuple[str, list[str]]]) -> Catalogue:
    """Return the catalogue with more members in some tags, which may be new."""
    changed = contents(catalogue)
    spellings = {fold(tag): tag for tag in catalogue.tags}
    for tag, members in additions:
        changed["tags"].setdefault(spellings.setdefault(fold(tag), tag), []).extend(members)
    return Catalogue(**changed)


def recounted(catalogue: Catalogue, name: str | None, change: int) -> Catalogue:
    """Return the catalogue with ``change`` more copies of a card; ``None`` is an unnamed card."""
    changed = contents(catalogue)
    kind = catalogue.kinds[-1] if name is None else _one_kind(catalogue, name, changed)
    if kind.copies + change < 0:
        what = "unnamed cards" if name is None else f"of {shown(name)}"
        raise ValueError(f"cannot take out {shown(-change)} {what}: the deck has {kind.copies}")
    changed["size"] += change
    if kind.card is not None:
        changed["counts"][kind.card] += change
    if kind.printing is not None:
        changed["printings"][kind.card][kind.printing] += change
    return Catalogue(**changed)


def _one_kind(catalogue: Catalogue, name: str, changed: dict[str, Any]) -> Kind:
    """Return the copies that ``name`` stands for, merging a card's printings if need be."""
    kinds = catalogue.card(name)
    if kinds is None:
        kinds = catalogue.find(name)
    cards = {catalogue.kinds[index].card for index in kinds}
    if len(cards) != 1:
        examples = ", ".join(shown(member) for member in catalogue.members(kinds)[:3])
        raise ValueError(f"{shown(name)} is a tag, not one card; name a card of it ({examples})")
    held = frozenset(index for index in kinds if catalogue.kinds[index].copies)
    if len(held) <= 1:
        return catalogue.kinds[max(held or kinds)]
    (card,) = cards
    assert card is not None
    _merge_printings(catalogue, card, held, changed)
    return Kind(card, None, catalogue.counts[card])


def _merge_printings(catalogue: Catalogue, card: str, held: Kinds, changed: dict[str, Any]) -> None:
    # Nobody said which printing changes, so none can be counted on its own afterwards.
    printings = changed["printings"].pop(card)
    alike = catalogue.copies(held) == catalogue.counts[card]
    for tag, members in changed["tags"].items():
        tagged = held & (catalogue.tag(tag) or frozenset())
        alike = alike and tagged in (held, frozenset())
        members[:] = [member for member in members if member not in printings]
        if tagged:
            members.append(card)
    if not alike:
        raise ValueError(
            f"tags tell the printings of {shown(card)} apart, so name one of them: "
            + ", ".join(shown(printing) for printing in printings)
        )


def introduced(catalogue: Catalogue, card: str | None, tags: tuple[str, ...]) -> Catalogue:
    """Return the catalogue with no copies, yet, of a new card that has some of its tags."""
    if card is None:
        raise ValueError("unnamed cards have no tags; give the new card a name")
    for tag in tags:
        if tag not in catalogue.tags:
            raise ValueError(
                f"the deck has no tag named {shown(tag)}" + suggestion(tag, list(catalogue.tags))
            )
    if catalogue.card(card) is None:
        changed = contents(catalogue)
        changed["counts"][card] = 0
        catalogue = Catalogue(**changed)
    return retagged(catalogue, [(tag, [card]) for tag in tags])
