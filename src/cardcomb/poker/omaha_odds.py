"""The chance of a jackpot in Omaha, with four, five or six hole cards.

A hand is two hole cards and three of the board. So a straight flush needs the two cards missing
from a straight that has exactly three ranks on the board, and quads need the rest of their rank.
Each such hand has one holding, so no two players tie, and a board has few *key cards* in all.

The count goes through every way that the n key cards can fall. With p players of h cards, and u
unseen cards, the chance that k given groups of b_1, ..., b_k key cards land in k different hands
while the other r key cards stay in the stub is, in falling factorials,

    (p)_k (h)_b_1 ... (h)_b_k (u - ph)_r / (u)_n.
"""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from functools import cache, lru_cache
from math import comb, perm
from typing import NamedTuple

from cardcomb.poker.boards import Board, board_classes
from cardcomb.poker.games import straights
from cardcomb.poker.ranking import QUADS, STRAIGHT_FLUSH, Strength
from cardcomb.poker.rules import House

#: What the players hold: for each player who holds anything, the set of their holdings, in which
#: bit i stands for holding i. The sets rise, so the last player has the best hand.
Showdown = tuple[int, ...]


class Holdings(NamedTuple):
    """The holdings that make quads or better on one board."""

    #: The hands that can be made, from the weakest up.
    strengths: tuple[Strength, ...]
    #: For each of those hands, the key cards that it needs, as bits.
    cards: tuple[int, ...]


def chance(house: House, minimum: Strength, beaten_by: Strength, players: int) -> Fraction:
    """Return the chance that a deal pays."""
    boards = comb(house.game.deck_size, house.board_cards)
    return expected_hits(house, _survey(house), minimum, beaten_by, players) / boards


def expected_hits(
    house: House, boards: Counter[Holdings], minimum: Strength, beaten_by: Strength, players: int
) -> Fraction:
    """Sum the chance of a jackpot over weighted boards."""
    graphs: Counter[tuple[tuple[int, ...], int, int]] = Counter()
    for (strengths, cards), weight in boards.items():
        graphs[cards, bisect_left(strengths, minimum), bisect_left(strengths, beaten_by)] += weight
    total = Fraction(0)
    for (cards, first, first_strong), weight in graphs.items():
        ways, out_of = showdowns(house, cards, players)
        hits = sum(
            count for held, count in ways.items() if held[-2] >> first and held[-1] >> first_strong
        )
        total += Fraction(weight * hits, out_of)
    return total


def holdings(house: House, board: Board) -> Holdings:
    """Find the holdings of a board."""
    # An unseen card is its rank and a number. If a straight flush needs it, the number is 0.
    found: list[tuple[Strength, list[tuple[int, int]]]] = []
    for rank in sorted(set(board.ranks)):
        left = 4 - board.ranks.count(rank)
        if left == 2 or (left == 1 and not house.quads_need_pocket_pair):
            found.append(((QUADS, rank), [(rank, copy) for copy in range(left)]))
    found += _straight_flushes(house.game.ranks, board.suited)
    # Numbering the cards as they come gives boards that play alike the very same bits.
    bits: dict[tuple[int, int], int] = {}
    cards = [sum([bits.setdefault(card, 1 << len(bits)) for card in needed]) for _, needed in found]
    return Holdings(tuple([made for made, _ in found]), tuple(cards))


@cache
def _straight_flushes(
    deck: range, suited: frozenset[int]
) -> list[tuple[Strength, list[tuple[int, int]]]]:
    return [
        ((STRAIGHT_FLUSH, top), [(rank, 0) for rank in sorted(run - suited)])
        for run, top in straights(deck).items()
        if len(run & suited) == 3
    ]


@lru_cache(maxsize=8)
def _survey(house: House) -> Counter[Holdings]:
    """Count the boards that have each set of two or more holdings."""
    survey: Counter[Holdings] = Counter()
    for board, count in board_classes(house.game.ranks, house.board_cards).items():
        found = holdings(house, board)
        if len(found.cards) > 1:
            survey[found] += count
    return survey


@lru_cache(maxsize=2048)
def showdowns(house: House, cards: tuple[int, ...], players: int) -> tuple[Counter[Showdown], int]:
    """Count the ways to each showdown in which two or more players hold something.

    Returns:
        The counts, and the number of ways in all to place the key cards among the unseen cards.
    """
    key_cards = max(cards, default=0).bit_length()
    stub = house.unseen - players * house.game.hole_cards
    ways: Counter[Showdown] = Counter()
    for (held, hands, undealt), count in _falls(cards, house.game.hole_cards).items():
        ways[held] += count * perm(players, hands) * perm(stub, undealt)
    return ways, perm(house.unseen, key_cards)


@cache
def _falls(cards: tuple[int, ...], hole_cards: int) -> dict[tuple[Showdown, int, int], int]:
    """Sum (h)_b_1 ... (h)_b_k by showdown, by k, and by the number of key cards in the stub."""
    groups = range(1 << max(cards, default=0).bit_length())
    held_by = [
        sum([1 << i for i, needed in enumerate(cards) if needed & group == needed])
        for group in groups
    ]

    @cache
    def fall(left: int) -> dict[tuple[Showdown, int, int], int]:
        # The first card left goes to the stub, or to a new hand along with any of the others.
        if not left:
            return {((), 0, 0): 1}
        first = left & -left
        ways = {
            (held, hands, undealt + 1): count
            for (held, hands, undealt), count in fall(left - first).items()
        }
        for others in _subsets(left - first):
            places = perm(hole_cards, 1 + others.bit_count())
            if places:
                mine = held_by[first + others]
                for (held, hands, undealt), count in fall(left - first - others).items():
                    key = (tuple(sorted((*held, mine))) if mine else held, hands + 1, undealt)
                    ways[key] = ways.get(key, 0) + places * count
        return ways

    return {key: count for key, count in fall(groups[-1]).items() if len(key[0]) > 1}


def _subsets(bits: int) -> Iterator[int]:
    subset = bits
    while subset:
        yield subset
        subset = subset - 1 & bits
    yield 0
