"""The original's report and its plot, from the number of games at each length."""

from __future__ import annotations

from collections.abc import Mapping
from decimal import Decimal
from fractions import Fraction
from math import sqrt
from typing import TYPE_CHECKING, TypeAlias

from cardcomb.results import plots
from cardcomb.results.estimates import rate

if TYPE_CHECKING:
    from matplotlib.axes import Axes

Lengths: TypeAlias = Mapping[int, int]


def moments(lengths: Lengths) -> tuple[int, Fraction | None, Fraction | None]:
    """Return the number of games, their mean length and its sample variance, where defined."""
    games, total, squares = (sum(n * turns**k for turns, n in lengths.items()) for k in range(3))
    mean = Fraction(total, games) if games else None
    variance = Fraction(games * squares - total**2, games * (games - 1)) if games > 1 else None
    return games, mean, variance


def haskell(number: float) -> str:
    """Write a double as Haskell's ``show`` does: with an exponent below 0.1 and from 10**7 up.

    >>> [haskell(number) for number in (0.00408, 0.01, 0.1, 328.5, 12345678.0)]
    ['4.08e-3', '1.0e-2', '0.1', '328.5', '1.2345678e7']
    """
    if number == 0 or 0.1 <= number < 10**7:
        return repr(number)
    shortest = Decimal(repr(number))
    digits = "".join(map(str, shortest.as_tuple().digits)).rstrip("0")
    return f"{digits[0]}.{digits[1:] or 0}e{shortest.adjusted()}"


def report(wins: Lengths, losses: Lengths, timeouts: int, confidence: float | None) -> str:
    """Lay the figures out as the original does, with intervals if there is a confidence."""
    finished = sum(wins.values()) + sum(losses.values())
    lines = [f"# games played: {finished + timeouts}"]
    for heading, lengths in (("winning", wins), ("losing", losses)):
        games, mean, variance = moments(lengths)
        deviation = None if variance is None else sqrt(variance)
        shortest, longest = min(lengths, default=None), max(lengths, default=None)
        lines += [
            f"{heading} ...",
            *_share("non-timeouts", games, finished, confidence),
            _pair("min # rounds, max # rounds", shortest, longest),
            _pair("mean # rounds, stDev # rounds", mean, deviation),
        ]
    lines += ["timeout ...", *_share("total", timeouts, finished + timeouts, confidence)]
    return "\n".join(lines)


def _share(pool: str, games: int, trials: int, confidence: float | None) -> list[str]:
    lines = [_pair(f"# games, frac. of {pool}", games, games / trials if trials else None)]
    if confidence is not None:
        share = rate(games, trials, confidence) if trials else None
        ends = [float(f"{end:.6g}") for end in (share.low, share.high)] if share else [None, None]
        lines.append(_pair(f"{100 * float(confidence):.10g}% interval of frac.: low, high", *ends))
    return lines


def _pair(labels: str, *figures: float | Fraction | None) -> str:
    written = (
        "n/a" if figure is None else str(figure) if type(figure) is int else haskell(float(figure))
        for figure in figures
    )
    return f"  ({labels}): ({','.join(written)})"


def plot(wins: Lengths, losses: Lengths, games: int, ax: Axes | None) -> Axes:
    """Draw a point for each length. The scale is logarithmic, or wins would not show."""
    ax = plots.axes(ax)
    for name, lengths, colour, marker in (("losses", losses, "C1", "."), ("wins", wins, "C0", "+")):
        label = f"{name} ({sum(lengths.values()):,})"
        ax.plot(list(lengths), list(lengths.values()), marker, color=colour, ms=4, label=label)
    ax.set_ylim(0.7, 2 * max([5, *wins.values(), *losses.values()]))
    ax.set_yscale("log")
    ax.yaxis.set_major_formatter("{x:,.0f}")
    ax.yaxis.set_minor_formatter("")
    ax.set_xlim(left=0)
    ax.set(xlabel="length of game, in turns", ylabel="games")
    ax.set_title(f"Mod10: {games:,} game{'s' * (games != 1)}")
    ax.legend(frameon=False, loc="upper right", markerscale=2)
    return ax
