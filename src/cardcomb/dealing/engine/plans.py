"""Several ways to sweep one question, and a race between them.

No rule says in advance whether a question is quicker by classes of card or hand by hand, with
its totals in the states or in polynomials. All give the same probabilities, so they take turns,
and the first to finish answers. An easy question is done before a rival is even built.
"""

from collections.abc import Generator, Iterator
from dataclasses import dataclass
from itertools import accumulate

from cardcomb.counting.binomials import choose_each
from cardcomb.counting.limits import LOG_10, log_binomial
from cardcomb.dealing.engine.budgets import Budget
from cardcomb.dealing.engine.graphs import Graph
from cardcomb.dealing.engine.layouts import Layout
from cardcomb.dealing.engine.ordering import row_order
from cardcomb.dealing.engine.sweeps import OutOfRoom, Sweep
from cardcomb.dealing.engine.totals import take_out_totals

_HEAD_START = 50_000
_TURN = 10_000
# Hand by hand, the counts are of orders of the whole deck, which can be far longer.
_MAX_TRANSPOSED_DIGITS = 5000


@dataclass
class _Runner:
    sweep: Sweep
    steps: Generator[None, None, dict[int, int]]
    spent: int = 0

    def outlook(self) -> float:
        """A guess at what the whole sweep costs."""
        return self.spent / (0.1 + self.sweep.progress)


def tally(layout: Layout, budget: Budget) -> tuple[dict[int, int], int]:
    """The deals that meet the first root, for each value of the second, and all the deals.

    Deals are counted in some unit that depends on the sweep, so only their ratios have meaning.
    """
    waiting = sweeps(layout, budget)
    first = next(waiting)
    runners = [_Runner(first, first.run())]
    turn = _HEAD_START
    while runners:
        runner = min(runners, key=_Runner.outlook)
        before = budget.spent
        budget.pause = before + turn
        try:
            next(runner.steps)
        except StopIteration as finished:
            return finished.value, runner.sweep.deals
        except OutOfRoom:
            runners.remove(runner)
        runner.spent += budget.spent - before
        runners += [_Runner(sweep, sweep.run()) for sweep in waiting]
        turn = _TURN
    raise budget.refusal()


def sweeps(layout: Layout, budget: Budget) -> Iterator[Sweep]:
    """The sweeps that are worth trying, likeliest first."""
    yield from _sweeps_by_row(layout, budget)
    if len(layout.columns) > 2:
        other = layout.transposed()
        digits = (
            sum(log_binomial(*choice) for choice in _choices(other.size, other.columns)) / LOG_10
        )
        if digits <= _MAX_TRANSPOSED_DIGITS:
            yield from _sweeps_by_row(other, budget)


def _sweeps_by_row(layout: Layout, budget: Budget) -> Iterator[Sweep]:
    deals = count_deals(layout.size, layout.columns)
    graph = Graph(budget)
    question = graph.read(layout)
    order = row_order(question, layout.rows, budget)
    yield Sweep(graph, layout, question, order, deals)
    shape = len(layout.rows), len(layout.columns)
    question, totals = take_out_totals(graph, question, order, shape, deals.bit_length())
    if totals:
        yield Sweep(graph, layout, question, order, deals, totals)


def count_deals(size: int, hands: list[int]) -> int:
    """The ways to deal hands of these sizes from `size` distinct cards."""
    return int(choose_each(_choices(size, hands), "the number of deals"))


def _choices(size: int, hands: list[int]) -> list[tuple[int, int]]:
    return [
        (size - dealt, hand) for dealt, hand in zip(accumulate([0, *hands]), hands, strict=False)
    ]
