"""Tail sums, in integers.

Two symmetries bring any law to a standard form, in which n ≤ K and n ≤ N − K, so that the
outcomes are 0 to n and the denominator C(N, n) is as small as it can be:

- the special cards drawn exceed the plain cards left by the constant K + n − N;
- the special cards and the draws can change places.

The terms w(j) = C(K, j) C(N − K, n − j) then have the ratio

    w(j + 1) / w(j) = (K − j)(n − j) / ((j + 1)(N − K − n + j + 1)),

and a long run of them is summed by binary splitting. Any i consecutive integers have a
product divisible by i!, so every product in a run of L terms is divisible by g(L)², where g(L)
is the gcd of all i!(L − i)!. Cancelling that as we go keeps the products as short as the answer.
"""

from collections.abc import Iterator
from functools import cache
from itertools import islice, pairwise
from math import comb, prod
from operator import mul
from typing import cast

from gmpy2 import divexact, fac, iroot, primorial, xmpz

from cardcomb.counting.binomials import SMALL, big, choose

# Runs this short are faster term by term.
_SHORT_RUN = 300
_LEAF = 128
# Cancelling costs three divisions, so it pays only when this many runs have been joined.
_FAN = 8

Run = tuple[int, int, int]
"""(p, q, t): in units of a run's first term, it sums to t/q and the next term is p/q."""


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
    return _long_run(count, total, special, draws)


def _long_run(count: int, total: int, special: int, draws: int) -> int:
    """`_first_terms` by binary splitting."""
    spare = total - special - draws + 1
    shared_factor = cache(_shared_factor)

    def leaf(start: int, stop: int) -> Run:
        p, t = xmpz(1), xmpz(0)  # mutable, so the loop allocates nothing
        aboves = map(mul, range(special - start, 0, -1), range(draws - start, 0, -1))
        belows = map(mul, range(start + 1, stop + 1), range(spare + start, spare + stop))
        for below, above in zip(belows, aboves, strict=False):
            t += p
            t *= below
            p *= above
        length = stop - start
        q = choose(stop, length) * choose(spare + stop - 1, length) * fac(length) ** 2
        # Nothing follows the last run, and a zero spares the largest products of p.
        return big(p) if stop < count else 0, q, big(t)

    def pieces(start: int, stop: int) -> tuple[Run, int]:
        """A run, and how much of its shared factor is cancelled already."""
        length = stop - start
        if length <= _LEAF:
            return leaf(start, stop), 1
        parts = min(_FAN, -(-length // _LEAF))
        spans = list(pairwise(start + length * i // parts for i in range(parts + 1)))
        run = _joined([cancelled(*span) for span in spans])
        return run, prod(shared_factor(end - first) for first, end in spans)

    def cancelled(start: int, stop: int) -> Run:
        (p, q, t), taken = pieces(start, stop)
        common = divexact(shared_factor(stop - start), taken) ** 2
        return divexact(p, common), divexact(q, common), divexact(t, common)

    (_, q, t), _ = pieces(0, count)
    return cast(int, divexact(choose(total - special, draws) * t, q))


def _joined(runs: list[Run]) -> Run:
    if len(runs) == 1:
        return runs[0]
    half = len(runs) // 2
    (p, q, t), (p2, q2, t2) = _joined(runs[:half]), _joined(runs[half:])
    return p * p2, q * q2, t * q2 + p * t2


def _shared_factor(length: int) -> int:
    """g(L) = (L + 1)!/lcm(1, ..., L + 1), which divides i!(L − i)! for every i."""
    top = length + 1
    lcm = prod(primorial(iroot(top, power)[0]) for power in range(1, top.bit_length()))
    return cast(int, divexact(fac(top), lcm))
