"""The intervals that Mod10 needs beyond a plain rate's, and the table that shows them."""

from __future__ import annotations

from collections.abc import Sequence
from fractions import Fraction
from math import exp, sqrt
from typing import Any

from cardcomb.results.estimates import Estimate, rate, z_score
from cardcomb.results.tables import Table


def paired_difference(gained: int, lost: int, games: int, confidence: float) -> Estimate:
    """Estimate a difference of win rates, from the decks that only one of two players won.

    The interval is the normal one for matched pairs, after one imagined deck is added to each
    side. Without those it would be too narrow, or empty, when the players seldom differ.
    """
    up, down = (gained + 1) / (games + 2), (lost + 1) / (games + 2)
    margin = z_score(confidence) * sqrt((up + down - (up - down) ** 2) / (games + 2))
    low, high = max(up - down - margin, -1.0), min(up - down + margin, 1.0)
    value = (gained - lost) / games
    return Estimate(value, min(low, value), max(high, value), games, float(confidence))


def wins_per_cost(kinds: Sequence[tuple[bool, Fraction, int]], confidence: float) -> Estimate:
    """Estimate R = wins / cost from the (won, cost, count) of each kind of game.

    By the delta method, log R has the variance sum((won - R cost)**2) / wins**2. With no win,
    the interval is that of the win rate over the mean cost.
    """
    games = sum(count for _, _, count in kinds)
    wins = sum(count for won, _, count in kinds if won)
    spent = sum(cost * count for _, cost, count in kinds)
    if not spent:
        raise ValueError("no turn was played, so there are no wins per turn")
    if not wins:
        high = rate(0, games, confidence).high * float(games / spent)
        return Estimate(0.0, 0.0, high, games, float(confidence))
    value = wins / spent
    spread = sum(count * (won - value * cost) ** 2 for won, cost, count in kinds)
    factor = exp(z_score(confidence) * sqrt(spread) / wins)
    best = float(value)
    return Estimate(best, best / factor, best * factor, games, float(confidence))


def scaled(estimate: Estimate, factor: int) -> Estimate:
    """Return an estimate in other units."""
    value, low, high = (factor * x for x in (estimate.value, estimate.low, estimate.high))
    return Estimate(value, low, high, estimate.samples, estimate.confidence)


class EstimateTable(Table):
    """A table whose notes say once that its figures are estimates, so that its cells need not."""

    def _display(self, value: Any, column: Any) -> str:
        return super()._display(value, column).removeprefix("about " * isinstance(value, Estimate))


def interval_note(confidence: float) -> str:
    """Say what the brackets in a table hold."""
    return f"Estimates from a sample, with {100 * float(confidence):.10g}% intervals in brackets."
