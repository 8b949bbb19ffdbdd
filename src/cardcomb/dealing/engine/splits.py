"""The ways to split one row among the columns.

A row of n cards splits as (k₁, k₂, ...) in n!/(k₁! k₂! ...) ways. Where columns are *tied*, being
interchangeable and having the same room, only splits that never rise along them are listed, each
weighted by its number of arrangements.
"""

from collections.abc import Generator, Sequence

from cardcomb.counting.binomials import choose
from cardcomb.dealing.engine.graphs import Graph, Node
from cardcomb.dealing.engine.rooms import Rooms

Split = tuple[Node, int, int]
"""What is left of the question, the cards taken as packed fields, and the number of ways."""


def splits(
    graph: Graph,
    rooms: Rooms,
    question: Node,
    row: int,
    cards: int,
    most: Sequence[int],
    ties: Sequence[Sequence[int]],
) -> Generator[None, None, list[Split]]:
    """Every split that fits within `most` and does not lose the question. Yields to pause.

    `ties` lists the columns to deal to, in tied sets. The stock takes what they do not.
    """
    budget, lost = graph.budget, graph.lost
    later = most[-1] + sum(most[column] for tie in ties for column in tie)
    words = min(cards, (later - most[-1]) * cards.bit_length()) // 64
    cost = 4 + words + words * words // 50 + rooms.guards.bit_length() // 50
    # Besides the split so far: the cards left, the last column's share, and how often it repeats.
    partials = [(question, 0, 1, cards, 0, 0)]
    for tie in ties:
        for position, column in enumerate(tie, 1):
            room, at = most[column], rooms.places[column]
            later -= room
            cell = graph.cell_at(row, column)
            grown = []
            for node, taken, ways, left, last, repeats in partials:
                shares = range(max(0, left - later), min(left, room if position == 1 else last) + 1)
                budget.spend(cost * max(1, shares.stop - shares.start))
                for share in shares:
                    rest = graph.replaced(node, cell, share) if cell else node
                    if rest is not lost:
                        same = repeats + 1 if position > 1 and share == last else 1
                        more = ways * choose(left, share) * position // same
                        grown.append((rest, taken + (share << at), more, left - share, share, same))
                if budget.spent > budget.pause:
                    yield
            partials = grown
    at = rooms.places[-1]
    return [(node, taken + (left << at), ways) for node, taken, ways, left, _, _ in partials]
