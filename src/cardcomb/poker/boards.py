"""The boards on which a jackpot can fall, in classes that play alike.

From a full house up, suits matter only for a straight flush, which needs three board cards of one
suit within one straight. No board has that in two suits. So a board is known by its ranks and by
which of them are in that suit. If the board has m cards of a rank, they can be chosen in
C(3, m - 1) ways when one of them is in the suit, in C(3, m) when none is, and in C(4, m) when
suits are ignored.

A board without a pair allows no full house and no quads. Its cards outside the suit are blanks,
so one choice of them stands for all.
"""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from itertools import combinations, combinations_with_replacement
from math import comb, prod
from typing import NamedTuple

from cardcomb.poker.games import straights


class Board(NamedTuple):
    """A class of boards."""

    #: The rank of every card, in rising order.
    ranks: tuple[int, ...]
    #: The ranks in the suit that allows a straight flush; empty if no suit does.
    suited: frozenset[int]


@cache
def board_classes(deck: range, cards: int) -> dict[Board, int]:
    """Count the boards in each class, leaving out those with no pair and no straight flush."""
    classes: dict[Board, int] = {}
    with_a_suit: Counter[tuple[int, ...]] = Counter()
    for suited in _suited_ranks(deck, cards):
        for others, ways in _other_cards(deck, suited, cards - len(suited)):
            ranks = tuple(sorted((*suited, *others)))
            classes[Board(ranks, suited)] = 4 * ways
            with_a_suit[ranks] += 4 * ways
    for ranks in combinations_with_replacement(deck, cards):
        distinct = set(ranks)
        if len(distinct) < cards:
            ways = prod([comb(4, ranks.count(rank)) for rank in distinct]) - with_a_suit[ranks]
            if ways:
                classes[Board(ranks, frozenset())] = ways
    return classes


def _suited_ranks(deck: range, cards: int) -> Iterator[frozenset[int]]:
    """Yield each set of up to ``cards`` ranks that has three within one straight."""
    found = {frozenset(three) for run in straights(deck) for three in combinations(run, 3)}
    yield from found
    for _ in range(3, cards):
        found = {suited | {rank} for suited in found for rank in deck if rank not in suited}
        yield from found


def _other_cards(
    deck: range, suited: frozenset[int], cards: int
) -> Iterator[tuple[tuple[int, ...], int]]:
    """Yield the ranks of the board's cards in the other three suits, with the ways to pick them."""
    blanks = [rank for rank in deck if rank not in suited]
    yield tuple(blanks[:cards]), comb(len(blanks), cards) * 3**cards
    for others in combinations_with_replacement(deck, cards) if cards else ():
        distinct = set(others)
        if len(distinct) < cards or distinct & suited:
            yield others, prod([comb(3, others.count(rank)) for rank in distinct])
