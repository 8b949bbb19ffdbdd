"""Tail sums, in integers.

Two symmetries bring any law to a standard form, in which n ≤ K and n ≤ N − K, so that the
outcomes are 0 to n and the denominator C(N, n) is as small as it can be:

- the special cards drawn exceed the plain cards left by the constant K + n − N;
- the special cards and the draws can change places.

The terms w(j) = C(K, j) C(N − K, n − j) then have the ratio

    w(j + 1) / w(j) = (K − j)(n − j) / ((j + 1)(N − K − n + j + 1)),

and a long run of them is summed by binary splitting.
"""

from collections.abc import Iterator
from itertools import islice
from math import comb

from gmpy2 import divexact

from cardcomb.counting.binomials import SMALL, big, choose

# Runs this short are faster term by term.
_SHORT_RUN = 48
_LEAF = 24


def standard_form(total: int, special: int, draws: int) -> tuple[int, int, int]:
    """The least outcome, and the special cards and draws of the law that is added to it."""
    least = special + draws - total
    if least > 0:
        special, draws = total - special, total - draws
    else:
        least = 0
    return (least, special, draws) if draws <= special else (least, draws, special)


def ways_at_most(k: int, total: int, special: int, draws: int) -> tuple[int, int]:
    """P(X ≤ k) as a count of hands out of a count of hands, not reduced."""
    least, special, draws = standard_form(total, special, draws)
    k -= least
    if k < 0:
        return 0, 1
    if k >= draws:
        return 1, 1
    hands = choose(total, draws)
    if 2 * k < draws:
        return _first_terms(k + 1, total, special, draws), hands
    # The other tail is shorter, and is the lower tail of the plain cards.
    return hands - _first_terms(draws - k, total, total - special, draws), hands


def terms(total: int, special: int, draws: int) -> Iterator[int]:
    """w(0), ..., w(n) of a law in standard form."""
    term, spare = choose(total - special, draws), total - special - draws
    for j in range(draws + 1):
        yield term
        term = term * ((special - j) * (draws - j)) // ((j + 1) * (spare + j + 1))


def _first_terms(count: int, total: int, special: int, draws: int) -> int:
    """w(0) + ... + w(count − 1) of a law in standard form."""
    plain = total - special
    if total <= SMALL:
        ways = 0
        for j in range(count):
            ways += comb(special, j) * comb(plain, draws - j)
        return ways
    if count <= _SHORT_RUN:
        return sum(islice(terms(total, special, draws), count))

    def split(start: int, stop: int) -> tuple[int, int, int]:
        """(p, q, t): in units of w(start), w(stop) is p/q and the terms before it sum to t/q."""
        if stop - start <= _LEAF:
            p, q, t = 1, 1, 0
            for j in range(start, stop):
                below = (j + 1) * (plain - draws + j + 1)
                t = (t + p) * below
                p *= (special - j) * (draws - j)
                q *= below
            return big(p), big(q), big(t)
        middle = (start + stop) // 2
        (p, q, t), (p2, q2, t2) = split(start, middle), split(middle, stop)
        return p * p2, q * q2, t * q2 + p * t2

    # In blocks whose products are no longer than a term: one tree would outgrow the answer.
    ways, term = 0, choose(plain, draws)
    block = max(_SHORT_RUN, term.bit_length() // (2 * total.bit_length()))
    for start in range(0, count, block):
        stop = min(start + block, count)
        p, q, t = split(start, stop)
        ways += divexact(term * t, q)
        if stop < count:
            term = divexact(term * p, q)
    return ways
