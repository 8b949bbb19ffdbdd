"""The exact odds of the original's filter.

In the first seven turns each pile is looked at once, when it holds three cards, and none of
these 21 cards has come back through the stock. So the piles gone at turn 7 are those of seven
three-card hands that sum to a multiple of ten. If p(k) is the chance that k given hands all do,
then S(k) = C(7, k) p(k) are the sums of inclusion-exclusion. To count p(k), the kinds of such
hands (A-2-7, A-3-6, ...) are taken in order of their lowest value, any number of each. Once no
later kind holds a value, its cards are told apart and the value is forgotten.
"""

from __future__ import annotations

from collections import Counter
from functools import cache
from itertools import product
from math import comb, perm

from cardcomb.inclusion_exclusion import exactly
from cardcomb.mod10.filters import pile_count
from cardcomb.mod10.rules import PILES, VALUES
from cardcomb.results.distributions import Distribution
from cardcomb.results.ratios import Ratio, ratio


def emptied(values: bytes, hands: int) -> Distribution:
    """Return the law of how many three-card hands, from cards of these values, sum to tens."""
    deals = _deals_of_tens(Counter(values), hands)
    sums = [ratio(comb(hands, k) * deals[k], perm(len(values), 3 * k)) for k in range(hands + 1)]
    return Distribution({m: exactly(m, sums) for m in range(hands + 1)}, name="piles gone")


def _deals_of_tens(copies: Counter[int], most: int) -> Counter[int]:
    """For each k up to ``most``, count the ordered deals of k hands that all sum to tens."""
    # A state is one integer: a byte for the hands dealt, and one for the cards used of each value.
    unit = {value: 256**place for place, value in enumerate(sorted(copies), 1)}
    # Adding `room` sets the top bit of each byte that is past its limit.
    room = 127 - most + sum((127 - copies[value]) * unit[value] for value in unit)
    top_bits = 128 * (1 + sum(unit.values()))
    kinds = Counter(tuple(sorted(hand)) for hand in product(unit, repeat=3) if sum(hand) % 10 == 0)
    states = Counter({0: 1})
    for lowest in unit:
        for kind in (kind for kind in kinds if kind[0] == lowest):
            step = 1 + sum(unit[value] for value in kind)
            for state, ways in list(states.items()):
                added = 0
                while not ((state := state + step) + room) & top_bits:
                    added += 1
                    ways = ways * kinds[kind] * (state % 256) // added  # choose their seats
                    states[state] += ways
        merged: Counter[int] = Counter()
        for state, ways in states.items():
            used = state // unit[lowest] % 256
            merged[state - used * unit[lowest]] += ways * perm(copies[lowest], used)
        states = merged
    return states


@cache
def piles_gone() -> Distribution:
    """Return the exact law of how many piles are gone at turn 7, whatever the strategy.

    >>> from cardcomb import mod10
    >>> mod10.piles_gone().mean
    4172/5525 (~0.755113)
    """
    return emptied(VALUES, PILES)


def filter_odds(threshold: int = 1) -> Ratio:
    """Return the exact chance that ``threshold`` piles or more are gone at turn 7.

    That is the share of games which the original's filter keeps.

    >>> from cardcomb import mod10
    >>> mod10.filter_odds(2)
    67633437680648078203/399381971319758927500 (~0.169345)
    """
    least = pile_count("threshold", threshold)
    return piles_gone().at_least(least)
