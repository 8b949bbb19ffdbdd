"""Totals that run through most of the deal, taken out of the states.

Points add up over all four suits. Kept in the state, each such total multiplies the states by
its range. Instead the question mentions it as an *unknown*, to be filled in at the very end, and
each state holds a polynomial with a count for every value that the total has reached.

A total is measured from its lower bound, and what it gains from a row is the rise in that bound.
Gains are never negative, so all values past the last threshold can share one coefficient.
"""

from collections.abc import Sequence
from math import gcd
from typing import NamedTuple

from cardcomb.dealing.engine.graphs import Graph, Node
from cardcomb.dealing.engine.ordering import bits
from cardcomb.dealing.engine.polynomials import Axis
from cardcomb.dealing.terms import SUM, bottom_up

_MAX_RANGE = 2000
# A narrower total costs less in the state, where it can rule deals out early.
_MIN_TOP = 3
_MAX_BITS = 2**21
_MAX_TRIES = 8

Weights = dict[Node, int]


class Total(NamedTuple):
    """The cell that stands for a total in the question, and the values that matter."""

    unknown: Node
    axis: Axis


def take_out_totals(
    graph: Graph, question: Node, order: Sequence[int], shape: tuple[int, int], width: int
) -> tuple[Node, list[Total]]:
    """The question in terms of some totals, with the rest of each total as a further part.

    Unknowns are cells beyond the `shape` of the table. `width` is the bits in one count.
    """
    place = {row: at for at, row in enumerate(order)}
    totals: list[Total] = []
    rests: list[Node] = []
    tried: list[Weights] = []
    while len(tried) < _MAX_TRIES and (weights := _next_total(question, place, shape[1], tried)):
        tried.append(weights)
        whole = graph.total(0, weights.items())
        unknown = graph.cell(shape[0] + len(tried), shape[1], whole.high - whole.low)
        rewritten = _rewritten(graph, question, weights, graph.plus(unknown, whole.low))
        axis = _axis(graph, rewritten, unknown)
        if axis.top >= _MIN_TOP and width * (axis.top + 1) <= _MAX_BITS:
            question, width = rewritten, width * (axis.top + 1)
            totals.append(Total(unknown, axis))
            rests.append(graph.plus(whole, -whole.low))
    return (question if question is graph.lost else graph.question([*question.parts, *rests])), totals


def _next_total(
    question: Node, place: dict[int, int], unknowns: int, tried: list[Weights]
) -> Weights | None:
    """The innermost sum that stays open for more than half of the rows."""
    sums = [node for node in bottom_up([question]) if node.operation is SUM]
    for node in sorted(sums, key=lambda node: (node.depth, len(node.parts))):
        weights = {
            part: weight
            for part, weight in zip(node.parts, node.numbers[1:], strict=True)
            if not part.columns >> unknowns
        }
        if len(weights) < 3:
            continue
        unit = gcd(*weights.values())
        weights = {part: weight // unit for part, weight in weights.items()}
        places = [place[row] for part in weights for row in bits(part.rows)]
        spread = sum(abs(weight) * (part.high - part.low) for part, weight in weights.items())
        long_running = 2 * (max(places) - min(places) + 1) > len(place)
        if long_running and spread <= _MAX_RANGE and weights not in tried:
            return weights
    return None


def _rewritten(graph: Graph, question: Node, weights: Weights, total: Node) -> Node:
    """The question with `total` wherever a sum holds a multiple of the weights."""
    first, unit = next(iter(weights.items()))
    new: dict[Node, Node] = {}
    for node in bottom_up([question]):
        new[node] = graph.rebuilt(node, [new[part] for part in node.parts]) if node.parts else node
        if new[node].operation is SUM:
            held = dict(zip(new[node].parts, new[node].numbers[1:], strict=True))
            times = held.get(first, 0) // unit
            if times and all(held.get(part) == times * weight for part, weight in weights.items()):
                taken = [(part, -times * weight) for part, weight in weights.items()]
                new[node] = graph.total(0, [(new[node], 1), *taken, (total, times)])
    return new[question]


def _axis(graph: Graph, question: Node, unknown: Node) -> Axis:
    """The values of an unknown, up to the first from which the question stays the same."""
    top = unknown.high
    last = graph.replaced(question, unknown, top)
    while top and graph.replaced(question, unknown, top - 1) is last:
        top -= 1
    if last is graph.lost:
        return Axis(top - 1, saturates=False)
    return Axis(top, saturates=top < unknown.high)
