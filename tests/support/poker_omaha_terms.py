"""The true Omaha cases as sums of Alspach's c(...), by inclusion-exclusion over the holdings.

This shares nothing with the library's count: it has its own boards and its own method.
"""

from collections import Counter
from functools import cache
from itertools import combinations

STRAIGHTS = [{(low + step) % 13 for step in range(5)} for low in range(-1, 9)]
SUIT, OTHER, ANOTHER = range(3)


def paired_boards(case):
    """Yield the suited ranks, the paired ranks, and the number of such boards."""
    for suited in map(set, combinations(range(13), 4 if case == 45 else 3)):
        if case == 21:
            yield from ((suited, [rank], 4 * 3) for rank in range(13) if rank not in suited)
        elif case == 41:
            yield from ((suited, ranks, 4 * 3 * 3) for ranks in combinations(suited, 2))
        else:
            yield from ((suited, [rank], 4 * 3 * (30 if case == 26 else 1)) for rank in suited)


def terms(case, least_rank=0):
    """The multiple of each c(...) in a case."""
    total = Counter()
    for suited, paired, boards in paired_boards(case):
        quads = [
            {(rank, ANOTHER if rank in suited else SUIT), (rank, OTHER)}
            for rank in paired
            if rank >= least_rank
        ]
        flushes = [{(r, SUIT) for r in run - suited} for run in STRAIGHTS if len(run - suited) == 2]
        names = {}
        holdings = [frozenset(names.setdefault(c, len(names)) for c in h) for h in quads + flushes]
        for shape, times in expansion(tuple(holdings), len(quads)).items():
            total[shape] += boards * times
    return {shape: times for shape, times in total.items() if times}


@cache
def expansion(holdings, quads):
    """Expand one board, on which the first ``quads`` holdings make quads."""

    def counts(hands, kept):
        with_quads = [hand for hand in hands if any(i < quads for i in hand & kept)]
        with_flush = [hand for hand in hands if any(i >= quads for i in hand & kept)]
        return len(with_quads) == len(with_flush) == 1 and with_quads != with_flush

    found = Counter()
    for dealt in subsets(range(len(holdings))):
        for hands in partitions(list(dealt)):
            cards = [frozenset().union(*(holdings[i] for i in hand)) for hand in hands]
            sizes = tuple(sorted(map(len, cards), reverse=True))
            if sum(sizes) == len(frozenset().union(*cards)) and max(sizes, default=0) <= 4:
                found[sizes] += sum(
                    (-1) ** len(dealt - kept) * counts(hands, kept) for kept in subsets(dealt)
                )
    return found


def subsets(items):
    return [set(some) for size in range(len(items) + 1) for some in combinations(items, size)]


def partitions(items):
    if not items:
        yield []
        return
    for rest in partitions(items[1:]):
        yield [*rest, {items[0]}]
        for place, part in enumerate(rest):
            yield [*rest[:place], part | {items[0]}, *rest[place + 1 :]]
