"""The smallest table of counts that a question can be asked of.

Kinds of card that every sum weighs alike become one *class*. Hands that every sum weighs alike
become one *pool*. Cards and hands that no sum mentions are left out: they are whatever remains.
"""

from collections.abc import Hashable, Sequence
from typing import NamedTuple

from cardcomb.dealing.terms import Cell, Term, bottom_up


class Layout(NamedTuple):
    """A table with fixed sums, and the terms that are asked of it."""

    size: int
    """All the cards, which may be more than either the rows or the columns hold."""
    rows: list[int]
    columns: list[int]
    roots: Sequence[Term]
    cells: dict[Term, dict[Cell, int]]
    """Every term, parts first, with its weights by row and column."""

    def transposed(self) -> "Layout":
        """The same question with hands as rows, which has the same probabilities."""
        cells = {
            term: {(column, row): weight for (row, column), weight in weights.items()}
            for term, weights in self.cells.items()
        }
        return Layout(self.size, self.columns, self.rows, self.roots, cells)


def lay_out(roots: Sequence[Term], copies: Sequence[int], draws: Sequence[int]) -> Layout:
    """The table for some terms, given the copies of each kind and the cards in each hand."""
    terms = bottom_up(roots)
    by_kind: dict[int, list[tuple[int, int, int]]] = {}
    by_hand: dict[int, list[tuple[int, int, int]]] = {}
    for place, term in enumerate(terms):
        for (kind, hand), weight in term.cells.items():
            if copies[kind] and draws[hand]:
                by_kind.setdefault(kind, []).append((place, hand, weight))
                by_hand.setdefault(hand, []).append((place, kind, weight))
    row_of, rows = _merged(by_kind, copies)
    column_of, columns = _merged(by_hand, draws)
    cells = {
        term: {
            (row_of[kind], column_of[hand]): weight
            for (kind, hand), weight in term.cells.items()
            if copies[kind] and draws[hand]
        }
        for term in terms
    }
    return Layout(sum(copies), rows, columns, roots, cells)


def _merged(
    uses: dict[int, list[tuple[int, int, int]]], sizes: Sequence[int]
) -> tuple[dict[int, int], list[int]]:
    """The group of each item, where items used alike share one, and the size of each group."""
    groups: dict[Hashable, int] = {}
    group_of = {
        item: groups.setdefault(frozenset(uses[item]), len(groups)) for item in sorted(uses)
    }
    totals = [0] * len(groups)
    for item, group in group_of.items():
        totals[group] += sizes[item]
    return group_of, totals
