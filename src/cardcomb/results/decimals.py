"""Exact numbers as decimal text, rounded once from the exact value, at any size.

Python's own conversions stop at 4,300 digits, pass through floats, or need Python 3.12.
"""

import re
from math import floor, log10

from cardcomb.counting.binomials import big
from cardcomb.counting.limits import check_digits

_SPEC = re.compile(
    r"(?:(?P<fill>.)?(?P<align>[<>=^]))?(?P<sign>[-+ ]?)(?P<z>z?)(?P<alternate>#?)(?P<zeros>0?)"
    r"(?P<width>[0-9]*)(?P<grouping>[,_]?)(?:\.(?P<precision>[0-9]+))?(?P<kind>[deEfFgG%]?)",
    re.DOTALL,
)


def digits(number: int, grouping: str = "") -> str:
    """Every digit of an integer, in threes if a separator is given."""
    return ("-" if number < 0 else "") + _grouped(str(big(abs(number))), grouping)


def significant(numerator: int, denominator: int, figures: int) -> tuple[str, int, bool]:
    """The leading digits of a ratio ≥ 0, the exponent of the first, and whether none are lost."""
    if not numerator:
        return "0" * figures, 0, True
    # One too low is safe: floats can misplace a value next to a power of ten.
    exponent = floor(log10(numerator) - log10(denominator)) - 1
    while True:
        rounded, exact = _scaled(numerator, denominator, figures - 1 - exponent)
        if len(rounded) <= figures:
            return rounded, exponent, exact
        exponent += 1


def formatted(numerator: int, denominator: int, spec: str) -> str:
    """The ratio under a format specification, read as it is for a float."""
    match = _SPEC.fullmatch(spec)
    if not match or (match["kind"] == "d" and (denominator != 1 or match["precision"])):
        raise ValueError(
            f"cannot format an exact number with {spec!r}; try '.2%', '.4f', '.3e' or '.6g'"
        )
    kind = match["kind"] or ("g" if match["precision"] else "d")
    precision, width = int(match["precision"] or 6), int(match["width"] or 0)
    check_digits(max(precision, width), "the formatted number")
    if kind == "d":
        whole = digits(abs(numerator))
        rest = "" if denominator == 1 else "/" + digits(denominator, match["grouping"])
    else:
        whole, rest = _decimal(abs(numerator), denominator, kind, precision, match["alternate"])

    rounds_to_zero = whole == "0" and not rest.strip(".0%")
    negative = numerator < 0 and not (match["z"] and rounds_to_zero)
    sign = "-" if negative else match["sign"].strip("-")
    fill = match["fill"] or ("0" if match["zeros"] else " ")
    align = match["align"] or ("=" if match["zeros"] else ">")
    if (fill, align) == ("0", "="):
        room = width - len(sign) - len(rest)
        whole = whole.zfill(3 * room // 4 + 1 if match["grouping"] else room)
    body = _grouped(whole, match["grouping"]) + rest
    if align == "=":
        return sign + body.rjust(width - len(sign), fill)
    return format(sign + body, f"{fill}{align}{width or ''}")


def _decimal(
    numerator: int, denominator: int, kind: str, precision: int, alternate: str
) -> tuple[str, str]:
    """The digits before the point, and all that follows them."""
    if kind in "fF%":
        figures, _ = _scaled(numerator, denominator, precision + (2 if kind == "%" else 0))
        places, suffix = precision, "%" if kind == "%" else ""
    else:
        count = precision + 1 if kind in "eE" else max(precision, 1)
        figures, exponent, _ = significant(numerator, denominator, count)
        if kind in "gG" and -4 <= exponent < count:
            places, suffix = count - 1 - exponent, ""
        else:
            places, suffix = count - 1, f"{'E' if kind.isupper() else 'e'}{exponent:+03d}"
    figures = figures.zfill(places + 1)
    whole, decimals = figures[: len(figures) - places], figures[len(figures) - places :]
    if kind in "gG" and not alternate:
        decimals = decimals.rstrip("0")
    return whole, ("." if decimals or alternate else "") + decimals + suffix


def _scaled(numerator: int, denominator: int, places: int) -> tuple[str, bool]:
    """The digits of the ratio × 10**places, with halves to even, and whether that is exact."""
    scale = big(10) ** abs(places)
    top, bottom = (
        (numerator * scale, denominator) if places >= 0 else (numerator, denominator * scale)
    )
    quotient, remainder = divmod(top, bottom)
    if 2 * remainder > bottom or (2 * remainder == bottom and quotient % 2):
        quotient += 1
    return str(quotient), not remainder


def _grouped(figures: str, separator: str) -> str:
    if not separator:
        return figures
    head = len(figures) % 3 or 3
    return separator.join(
        [figures[:head], *(figures[i : i + 3] for i in range(head, len(figures), 3))]
    )
