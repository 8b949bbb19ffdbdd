"""Binomials and multinomials of any size."""

import math
from collections.abc import Sequence
from typing import cast

import gmpy2

from cardcomb.arguments import integer, size
from cardcomb.counting.limits import LOG_10, check_digits, log_binomial

# Up to here CPython's tables and machine words beat a call into GMP.
SMALL = 128
# GMP takes n as a C long, which has 32 bits on Windows.
_WORD = 2**31


def binomial(n: int, k: int) -> int:
    """C(n, k): the ways to choose `k` of `n` cards. It is 0 if `k` is negative or above `n`.

    >>> binomial(52, 5)
    2598960
    >>> binomial(5, -1)
    0
    >>> binomial(10**30, 10**30 - 2)
    499999999999999999999999999999500000000000000000000000000000
    """
    return int(choose(size("n", n), integer("k", k)))


def multinomial(*sizes: int) -> int:
    """The ways to deal all of ``sum(sizes)`` cards into labelled hands of these sizes.

    >>> multinomial(13, 13, 13, 13)
    53644737765488792839237440000
    """
    cards, choices = 0, []
    for place, hand in enumerate(sizes):
        hand = size(f"sizes[{place}]", hand)
        cards += hand
        choices.append((cards, hand))
    return int(choose_each(choices, "the multinomial"))


def big(n: int) -> int:
    """`n` as a GMP integer, which acts as an int. Users get results through int()."""
    return cast(int, gmpy2.mpz(n))


def choose(n: int, k: int) -> int:
    """`binomial` for checked arguments. A large result stays a GMP integer."""
    if not 0 <= k <= n:
        return 0
    if n <= SMALL:
        return math.comb(n, k)
    k = min(k, n - k)
    if k * n.bit_length() > 10**6:
        check_digits(log_binomial(n, k) / LOG_10, "the binomial")
    # GMP factorises when k is over n/16; below that its method is quadratic in k.
    if n < _WORD and (k < 2000 or 16 * k > n):
        return cast(int, gmpy2.comb(n, k))
    return cast(int, gmpy2.divexact(product(range(n - k + 1, n + 1)), gmpy2.fac(k)))


def choose_each(choices: Sequence[tuple[int, int]], what: str) -> int:
    """The product of C(n, k) over pairs with 0 ≤ k ≤ n, sized before any is computed."""
    check_digits(sum(log_binomial(n, k) for n, k in choices) / LOG_10, what)
    return product([choose(n, k) for n, k in choices])


def product(factors: Sequence[int]) -> int:
    """A product by halves, so that GMP multiplies numbers of like size."""
    if len(factors) <= 16:
        return math.prod(factors, start=big(1))
    half = len(factors) // 2
    return product(factors[:half]) * product(factors[half:])
