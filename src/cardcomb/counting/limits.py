"""Sizes estimated in floats, because GMP aborts the interpreter on a result too large to hold."""

from math import inf, lgamma, log, log1p

from cardcomb.errors import TooLargeError

MAX_DIGITS = 20_000_000
"""The most digits in an integer, or in either part of a fraction."""

LOG_10 = log(10)
DIGITS_PER_BIT = log(2) / LOG_10

# Past this many factors no limit is in doubt, and floats would overflow.
_COUNTLESS = 10**100


def check_digits(digits: float, what: str) -> None:
    """Refuse a result of about `digits` digits if that is past the limit."""
    if digits > MAX_DIGITS:
        size = f"about {digits:.1e}" if digits < _COUNTLESS else "over 1e+100"
        raise TooLargeError(
            f"{what} would have {size} digits, and the limit is {MAX_DIGITS:,}; use smaller numbers"
        )


def log_falling(n: int, k: int) -> float:
    """The natural log of n!/(n − k)!, for 0 ≤ k ≤ n of any size."""
    if k > _COUNTLESS:
        return inf
    rest = n - k
    if rest < 10**6:
        return lgamma(n + 1) - lgamma(rest + 1)
    # Stirling's formula for both factorials, arranged so that their huge parts never meet.
    x = k / rest
    return k * (log(n) - 1 + (log1p(x) / x if x else 1)) + log1p(x) / 2


def log_binomial(n: int, k: int) -> float:
    """The natural log of C(n, k), for 0 ≤ k ≤ n of any size."""
    k = min(k, n - k)
    return inf if k > _COUNTLESS else log_falling(n, k) - lgamma(k + 1)
