"""Chances as ``deal`` prints them."""

from fractions import Fraction

from cardcomb.counting.binomials import big
from cardcomb.results.decimals import formatted


def percent(chance: Fraction, digits: int) -> str:
    """Return the percentage to so many decimal places, with halves rounded up.

    >>> percent(Fraction(1, 8), 0), percent(Fraction(199, 200), 0), percent(Fraction(1, 3), 2)
    ('13', '100', '33.33')
    """
    scale = big(10) ** digits
    units = (200 * scale * big(chance.numerator) + chance.denominator) // (2 * chance.denominator)
    return formatted(units, scale, f".{digits}f")


def percent_or_dot(chance: Fraction, digits: int) -> str:
    """Return the percentage, or a dot if it rounds to zero, or nothing if it is zero."""
    if not chance:
        return ""
    rounded = percent(chance, digits)
    return rounded if rounded.strip("0.") else "."


def legend(digits: int) -> str:
    """Return the sentence that explains the cells."""
    least = f"0.{'0' * digits}5" if digits < 6 else f"5e-{digits + 1}"
    return f"In percent. A dot is possible but under {least}%; a blank is impossible."
