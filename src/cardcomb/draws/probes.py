"""What ``deal``'s debugging flags show: the steps behind each chance, and log-gamma."""

from collections.abc import Iterator
from decimal import Decimal

import gmpy2

from cardcomb.counting.binomials import binomial
from cardcomb.counting.limits import check_digits
from cardcomb.draws.tables import DrawTable
from cardcomb.errors import TooLargeError
from cardcomb.results.decimals import digits, formatted
from cardcomb.results.ratios import ratio

_GUARD_BITS = 128
_MOST_FIGURES = 1000


def steps(count: int, *, total: int, special: int, draws: int) -> str:
    """Return the working of one hypergeometric chance, in ``deal``'s notation.

    >>> steps(1, total=12, special=3, draws=4)
    'H(1, 4, 3, 12) = B(3, 1) * B(9, 3) / B(12, 4) = 3 * 84 / 495 = 28/55'
    """
    pairs = (special, count), (total - special, draws - count), (total, draws)
    hits, misses, hands = (binomial(n, k) for n, k in pairs)
    symbols = "{} * {} / {}".format(*(f"B({digits(n)}, {digits(k)})" for n, k in pairs))
    return (
        f"H({', '.join(map(digits, (count, draws, special, total)))}) = {symbols}"
        f" = {digits(hits)} * {digits(misses)} / {digits(hands)} = {ratio(hits * misses, hands)}"
    )


def table_steps(table: DrawTable) -> Iterator[str]:
    """Yield the working of each possible cell of a table, or of the terms that it sums."""
    question = table._question
    total, special = question.total, question.special
    check_digits(question.possible_cells * question.hand_digits, "the steps")
    for draws in range(question.hand, question.hand + question.draws + 1):
        fewest, most = max(0, draws - (total - special)), min(special, draws, question.columns - 1)
        for count in range(fewest, most + 1):
            yield steps(count, total=total, special=special, draws=draws)


def log_gamma(x: Decimal, places: int) -> str:
    """Return ln |Γ(x)| to so many decimal places.

    >>> log_gamma(Decimal(5), 10)
    '3.1780538303'
    """
    if not x.is_finite():
        raise ValueError(f"x must be a finite number, not {x}")
    figures = len(x.as_tuple().digits) + abs(x.adjusted()) + places
    if figures > _MOST_FIGURES:
        raise TooLargeError(
            f"log-gamma works to {_MOST_FIGURES:,} figures, counting those of x and of the answer"
        )
    if x <= 0 and x == x.to_integral_value():
        raise ValueError(f"the gamma function has a pole at {x}; try a positive number")
    # Near a pole the answer hangs on the last figure of x, so every figure is carried twice over.
    with gmpy2.context(precision=8 * figures + _GUARD_BITS):
        value, _ = gmpy2.lgamma(gmpy2.mpfr(str(x)))
        numerator, denominator = value.as_integer_ratio()
    return formatted(int(numerator), int(denominator), f".{places}f")
