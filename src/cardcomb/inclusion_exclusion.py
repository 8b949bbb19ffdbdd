"""Inclusion–exclusion: from counts that overlap to counts that do not.

Among n properties, let S_j add up, over every set of j properties, the outcomes that have
at least those. S_0 counts all outcomes. Then

    exactly m  = Σ (−1)^(j−m) C(j, m) S_j          over j ≥ m
    at least m = Σ (−1)^(j−m) C(j−1, m−1) S_j      over j ≥ m ≥ 1

The sums may be counts, which give an int, or probabilities, which give a Ratio.
"""

from collections.abc import Iterable
from fractions import Fraction
from numbers import Integral, Rational
from typing import overload

from cardcomb.arguments import integer, listed, shown
from cardcomb.counting.binomials import big
from cardcomb.results.ratios import Ratio

__all__ = ["at_least", "exactly"]


@overload
def exactly(m: int, sums: Iterable[int]) -> int: ...
@overload
def exactly(m: int, sums: Iterable[int | Fraction]) -> int | Ratio: ...
def exactly(m: int, sums: Iterable[int | Fraction]) -> int | Ratio:
    """The outcomes with exactly `m` of the properties, from the sums S0, S1, ...

    Sums past the end of the list are zero. Of the 24 orders of four cards, nine leave no
    card in its place:

    >>> exactly(0, [24, 24, 12, 4, 1])
    9
    """
    m, terms = integer("m", m), _checked(sums)
    return _alternating_sum(terms[m:] if m >= 0 else [], m, terms[0])


@overload
def at_least(m: int, sums: Iterable[int]) -> int: ...
@overload
def at_least(m: int, sums: Iterable[int | Fraction]) -> int | Ratio: ...
def at_least(m: int, sums: Iterable[int | Fraction]) -> int | Ratio:
    """The outcomes with `m` or more of the properties, from the sums S0, S1, ...

    >>> at_least(1, [24, 24, 12, 4, 1])
    15
    """
    m, terms = integer("m", m), _checked(sums)
    return _alternating_sum(terms[m:], m - 1, terms[0]) if m > 0 else terms[0]


def _alternating_sum(terms: list[int | Ratio], k: int, whole: int | Ratio) -> int | Ratio:
    """Σ (−1)^i C(k + i, k) terms[i], which must be a part of `whole`."""
    total, coefficient = 0 * whole, big(1)
    for i, term in enumerate(terms):
        total += term * coefficient
        coefficient = -coefficient * (k + i + 1) // (i + 1)
    if not 0 <= total <= whole:
        raise ValueError(
            f"no properties have these sums: they give {shown(Ratio(total))} outcomes out of "
            f"{shown(whole)}; start with S0, the count of all outcomes, and omit no later sum"
        )
    return total if isinstance(total, Ratio) else int(total)


def _checked(sums: Iterable[int | Fraction]) -> list[int | Ratio]:
    values = listed("sums", sums)
    if not values:
        raise ValueError("sums is empty; start it with S0, the count of all outcomes")
    for j, value in enumerate(values):
        if isinstance(value, bool) or not isinstance(value, Rational):
            raise TypeError(f"sums[{j}] must be an integer or a Fraction, not {shown(value)}")
        if int(value.numerator) < 0:
            raise ValueError(f"sums[{j}] must be 0 or more, not {shown(value)}")
    if all(isinstance(value, Integral) for value in values):
        return [int(value) for value in values]
    return [Ratio(value) for value in values]
