"""Estimates from random deals, for questions too large to count."""

import math
import sys
from bisect import bisect_right
from collections import Counter
from fractions import Fraction
from itertools import accumulate
from random import Random

from cardcomb.arguments import integer, shown, size
from cardcomb.dealing.deals import same_deal
from cardcomb.dealing.engine.layouts import Layout
from cardcomb.dealing.expressions import Event, Quantity, asked_event
from cardcomb.dealing.questions import as_condition, layout_of
from cardcomb.dealing.terms import LARGEST, SUM, WITHIN, Cell, Term
from cardcomb.errors import TooLargeError
from cardcomb.results.decimals import digits
from cardcomb.results.estimates import Estimate, normal, rate, z_score

MAX_CARDS = 1_000_000
"""In the hands that one question mentions."""
MAX_WORK = 10**10
"""Samples, times the cards and terms of each."""

# Deals are judged a batch at a time, holding about this many numbers.
_BATCH_NUMBERS = 1_000_000


def estimate(
    event: Event | Quantity,
    *,
    given: Event | bool | None = None,
    samples: int = 100_000,
    seed: int = 0,
    confidence: float = 0.95,
) -> Estimate:
    """The chance of an event, or the mean of a quantity, from random deals.

    Args:
        event: An event, which gets Wilson's interval, or a quantity, which gets a normal one.
        given: An event of the same deal. Deals in which it fails are thrown away, and the
            result's ``samples`` is the number kept.
        samples: How many deals to make.
        seed: The same seed gives the same estimate.
        confidence: The share of such intervals that hold the true value.

    Example:
        >>> from cardcomb import Deck
        >>> guess = estimate(Deck.standard().draw(2).count("A") >= 1, samples=10_000, seed=1)
        >>> guess
        about 0.1... (95% interval 0.1... to 0.1...; 10,000 samples)
        >>> 33 / 221 in guess
        True
    """
    asked = event if isinstance(event, Quantity) else asked_event(event)
    condition, samples = as_condition(given), size("samples", samples, least=1)
    random = Random(digits(integer("seed", seed)))  # as an int, a seed would lose its sign
    z_score(confidence)  # refuse a bad one before the work, not after
    layout = layout_of(same_deal([asked._deal, condition._deal]), condition._term, asked._term)
    values = _sampled(layout, samples, random)
    kept = values.total()
    if kept < 1 + isinstance(asked, Quantity):
        raise ValueError(
            f"only {kept} of the {samples:,} sampled deals met the condition {shown(condition)}; "
            "it is impossible, or needs more samples"
        )
    if isinstance(asked, Event):
        return rate(values[1], kept, confidence)
    mean = Fraction(sum(value * times for value, times in values.items()), kept)
    squares = sum((value - mean) ** 2 * times for value, times in values.items())
    return normal(float(mean), math.sqrt(squares / (kept - 1) / kept), kept, confidence)


def _sampled(layout: Layout, samples: int, random: Random) -> Counter[int]:
    """How often each value came up among the deals that met the condition."""
    cards = sum(layout.columns)
    work = cards + sum(1 + len(term.parts) + len(cells) for term, cells in layout.cells.items())
    if cards > MAX_CARDS or layout.size > sys.maxsize or samples * work > MAX_WORK:
        raise TooLargeError(
            f"estimate deals at most {MAX_CARDS:,} cards at a time from at most {sys.maxsize:.1e}, "
            f"and at most {MAX_WORK // work:,} samples of this question; use smaller numbers"
        )
    values: Counter[int] = Counter()
    batch = max(1, _BATCH_NUMBERS // work)
    for done in range(0, samples, batch):
        deals = min(batch, samples - done)
        met, asked = _judged(layout, _dealt(layout, deals, random), deals)
        values.update(value for value, kept in zip(asked, met, strict=True) if kept)
    return values


def _dealt(layout: Layout, deals: int, random: Random) -> dict[Cell, list[int]]:
    """The count in each cell, for each of some random deals."""
    counts = {cell: [0] * deals for cells in layout.cells.values() for cell in cells}
    ends = list(accumulate(layout.rows))
    seats = [column for column, cards in enumerate(layout.columns) for _ in range(cards)]
    for deal in range(deals):
        for card, seat in zip(random.sample(range(layout.size), len(seats)), seats, strict=True):
            cell = counts.get((bisect_right(ends, card), seat))
            if cell is not None:
                cell[deal] += 1
    return counts


def _judged(layout: Layout, counts: dict[Cell, list[int]], deals: int) -> list[list[int]]:
    """The value of each root, for each deal."""
    values: dict[Term, list[int]] = {}
    for term, cells in layout.cells.items():
        parts = [values[part] for part in term.parts]
        if term.operation == SUM:
            weighted = [(counts[cell], weight) for cell, weight in cells.items()]
            weighted += zip(parts, term.parts.values(), strict=True)
            scaled = [each if by == 1 else [by * n for n in each] for each, by in weighted]
            values[term] = list(map(sum, zip([term.constant] * deals, *scaled, strict=True)))
        elif term.operation == WITHIN:
            low = -math.inf if term.low is None else term.low
            high = math.inf if term.high is None else term.high
            values[term] = [low <= value <= high for value in parts[0]]
        else:
            values[term] = list(map(max if term.operation == LARGEST else min, *parts))
    return [values[root] for root in layout.roots]
