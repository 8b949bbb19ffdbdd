"""When a blank line starts a sideboard.

Magic Online marks a sideboard with a blank line alone, and people use the same blank line to set
the lands apart. So the layout decides, and a list whose sizes speak against its layout is refused.
"""

from cardcomb.dealing.names import fold
from cardcomb.decklist.blocks import Block
from cardcomb.decklist.entries import Entry
from cardcomb.decklist.zones import Zone

_DECK_SIZES = {40, 60, 99, 100}
_MAIN_DECK_SIZES = _DECK_SIZES | {41, 61, 80, 98}  # one card over; with Yorion; with partners
_LARGEST_SIDEBOARD = 15
_FEWEST_LANDS = 10


def unmarked_sideboard(blocks: list[Block]) -> list[Entry]:
    """Return the cards now in the main deck that only a blank line puts in the sideboard."""
    main = [
        Block(block.headings, cards)
        for block in blocks
        if (cards := [card for card in block.entries if card.zone is Zone.MAIN])
    ]
    elsewhere = [card for block in blocks for card in block.entries if card.zone is not Zone.MAIN]
    zones = {heading.zone for block in blocks for heading in block.headings}
    if len(main) < 2 or Zone.SIDEBOARD in zones | {card.zone for card in elsewhere}:
        return []
    last = main[-1]
    if last.places_itself or any(each.zone or each.is_card_type for each in last.headings):
        return []
    size = last.size
    before = sum(block.size for block in main[:-1])
    companions = {fold(card.name) for card in elsewhere if card.zone is Zone.COMPANION}
    has_companion = any(fold(card.name) in companions for card in last.entries)
    if has_companion and len(main) == 2 and not last.headings and size <= _LARGEST_SIDEBOARD:
        return last.entries  # Arena lists the companion again in the sideboard
    is_bare = not elsewhere and not any(block.headings for block in blocks)
    if is_bare and len(main) == 2 and not _looks_like_one_deck(before, size):
        return last.entries
    stands_apart = not last.headings and all(block.headings for block in main[1:-1])
    if is_bare or _looks_like_a_sideboard(before, size, stands_apart):
        raise last.entries[0].line.error(
            f"the last {size} cards, from here, may be the sideboard or belong with the {before} "
            "above; put a line that says Sideboard or Deck above them"
        )
    return []


def _looks_like_one_deck(before: int, size: int) -> bool:
    """Spells and then lands, or a commander and then its deck."""
    if before in _MAIN_DECK_SIZES:
        return False
    return size in _MAIN_DECK_SIZES or (size >= _FEWEST_LANDS and before + size in _DECK_SIZES)


def _looks_like_a_sideboard(before: int, size: int, stands_apart: bool) -> bool:
    is_small, completes_a_deck = size <= _LARGEST_SIDEBOARD, before + size in _DECK_SIZES
    if before in _MAIN_DECK_SIZES:
        return is_small or not completes_a_deck
    return stands_apart and is_small and not completes_a_deck
