"""One pass through the rows of a layout.

A *state* is what is left of the question, with the room left in each column. It holds the number
of ways to have dealt the rows so far. Once the question no longer mentions a column, its room r
joins the stock s, and the count is multiplied by the C(r + s, r) ways to tell them apart later.
When no column is left, the count is a number of whole deals.
"""

from collections.abc import Generator, Sequence
from itertools import groupby

from cardcomb.counting.binomials import big, choose
from cardcomb.dealing.engine.graphs import Graph, Node
from cardcomb.dealing.engine.layouts import Layout
from cardcomb.dealing.engine.ordering import bits
from cardcomb.dealing.engine.polynomials import Packing
from cardcomb.dealing.engine.rooms import Rooms
from cardcomb.dealing.engine.splits import Split, splits
from cardcomb.dealing.engine.symmetry import Symmetry
from cardcomb.dealing.engine.totals import Total

States = dict[Node, dict[int, int]]
Ties = tuple[tuple[int, ...], ...]
Moves = dict[tuple[int, ...], list[tuple[dict[int, int], int, int]]]

_STATE_BYTES = 150


class OutOfRoom(Exception):
    """The states of a sweep would take more than its share of memory."""


class Sweep:
    """Counts the deals that meet a question's condition, for each of its values."""

    def __init__(
        self,
        graph: Graph,
        layout: Layout,
        question: Node,
        order: Sequence[int],
        deals: int,
        totals: Sequence[Total] = (),
    ) -> None:
        self.deals = deals
        """The number of all deals, of which the counts are a part."""
        self._symmetry = Symmetry(graph, question, layout.columns)
        self._graph, self._budget, self._layout = graph, graph.budget, layout
        self._question, self._order, self._totals = question, order, totals
        self._rooms = Rooms(len(layout.columns), layout.size)
        self._columns = (1 << len(layout.columns)) - 1
        self._packing = Packing([total.axis for total in totals], deals.bit_length() + 1)
        bits_each = self._packing.bits + self._rooms.guards.bit_length()
        self._state_bytes = _STATE_BYTES + bits_each // 8
        self._states = 0
        self.allow_memory(self._budget.memory)
        # The steps to scale a count and add it to another.
        words = deals.bit_length() // 64
        self._cost = 1 + bits_each // 8000 * (1 + min(words, 200) // 4) + bool(totals)
        self._answered: dict[Node, int] = {}
        self._rows_done = 0

    def memory(self) -> int:
        """About how many bytes the states take up."""
        return self._states * self._state_bytes

    def allow_memory(self, size: int) -> None:
        """Set the bytes past which `run` raises `OutOfRoom`."""
        self._most_states = size // self._state_bytes

    def handicap(self) -> float:
        """How poor the sweep's prospects look. It steers only who works next, never an answer."""
        alike = sum(len(group) - 1 for group in self._symmetry.groups)
        breadth = len(self._layout.columns) - 0.75 * alike
        progress = 0.1 + self._rows_done / max(1, len(self._order))
        return breadth**2 / progress / (5 if self._totals else 1)

    def run(self) -> Generator[None, None, dict[int, int]]:
        """The number of deals for each value. Yields whenever the budget asks for a pause."""
        layout = self._layout
        start = self._rooms.packed([*layout.columns, layout.size - sum(layout.columns)])
        states = yield from self._settled({self._question: {start: big(1) if self._totals else 1}})
        left = layout.size
        for row in self._order:
            left -= layout.rows[row]
            states = yield from self._dealt(states, row, exhausts=not left)
            self._graph.forget_replacements()
            states = yield from self._settled(states)
            self._rows_done += 1
        answer: dict[int, int] = {}
        for question, counts in self._answered.items():
            self._read_off(question, counts, len(self._totals), answer)
        return answer

    def _dealt(self, states: States, row: int, exhausts: bool) -> Generator[None, None, States]:
        """The states after one more row."""
        budget, guards, cards = self._budget, self._rooms.guards, self._layout.rows[row]
        after: States = {}
        self._states = sum(map(len, states.values())) + len(self._answered)
        while states:
            question, counts = states.popitem()
            for ties, group in self._groups(question, counts, exhausts):
                most = self._rooms.most(group)
                budget.spend(20 + self._rooms.steps * (4 + len(group) // 2))
                found = yield from splits(
                    self._graph, self._rooms, question, row, cards, most, ties
                )
                moves = self._moves(found, after)
                for room in group:
                    done, start = 0, counts.pop(room)
                    self._states -= 1
                    for gains, targets in moves.items():
                        count = start
                        if gains:
                            count = self._packing.shifted(count, gains)
                            done += 4
                            if not count:
                                continue
                        for target, taken, ways in targets:
                            rest = room - taken
                            if rest & guards == guards:
                                done += 1
                                if rest in target:
                                    target[rest] += count * ways
                                    continue
                                target[rest] = count * ways
                                self._states += 1
                                if self._states > self._most_states:
                                    raise OutOfRoom
                    budget.spend(3 + done * self._cost + len(found) // 2)
                    if budget.spent > budget.pause:
                        yield
        return after

    def _groups(
        self, question: Node, counts: dict[int, int], exhausts: bool
    ) -> list[tuple[Ties, list[int]]]:
        """The states of one question, in groups that can share a list of splits."""
        runs = self._symmetry.runs(question)
        in_runs = {column for run in runs for column in run}
        alone = tuple((c,) for c in bits(question.columns & self._columns) if c not in in_runs)
        if exhausts:  # each state has one split, which fills every column
            alone += tuple((column,) for column in in_runs)
            return [(alone, [room]) for room in counts]
        if not runs:
            return [(alone, list(counts))]
        groups: dict[Ties, list[int]] = {}
        for room in counts:
            of = self._rooms.unpacked(room).__getitem__
            ties = tuple([tuple(tie) for run in runs for _, tie in groupby(run, of)])
            groups.setdefault(alone + ties, []).append(room)
        self._budget.spend(len(counts) * (10 + 2 * self._rooms.steps))
        return list(groups.items())

    def _moves(self, found: list[Split], after: States) -> Moves:
        """The splits by what the totals gain, each with the states that it leads to."""
        if not self._totals:
            return {(): [(after.setdefault(node, {}), taken, ways) for node, taken, ways in found]}
        moves: Moves = {}
        graph = self._graph
        self._budget.spend(12 * len(found))
        for node, taken, ways in found:
            rests = node.parts[2:]
            gains = tuple([rest.low for rest in rests])
            if any(gains):
                node = graph.question([*node.parts[:2], *(graph.plus(r, -r.low) for r in rests)])
            moves.setdefault(gains if any(gains) else (), []).append(
                (after.setdefault(node, {}), taken, ways)
            )
        return moves

    def _settled(self, states: States) -> Generator[None, None, States]:
        """The states in standard form, less those whose question is answered."""
        budget, rooms = self._budget, self._rooms
        settled: States = {}
        while states:
            question, counts = states.popitem()
            if not counts or question is self._graph.lost:
                continue
            question, renaming = self._symmetry.standard(question)
            runs = self._symmetry.runs(question)
            idle = list(bits(self._columns & ~question.columns))
            budget.spend(10 + len(idle))
            if not (renaming or runs or idle or question in settled):
                settled[question] = counts
                continue
            target = settled.setdefault(question, {})
            for room, count in counts.items():
                fields = rooms.unpacked(room)
                for new, field in [(new, fields[old]) for old, new in renaming.items()]:
                    fields[new] = field
                for run in runs:
                    for column, field in zip(run, sorted([fields[c] for c in run]), strict=True):
                        fields[column] = field
                budget.spend(8 + 2 * rooms.steps + self._cost)
                for column in idle:
                    if fields[column]:
                        fields[-1] += fields[column]
                        count *= self._choose(fields[-1], fields[column])
                        fields[column] = 0
                room = rooms.packed(fields)
                target[room] = target[room] + count if room in target else count
                if budget.spent > budget.pause:
                    yield
        for question in [q for q in settled if not q.columns & self._columns]:
            counted = sum(settled.pop(question).values())
            self._answered[question] = self._answered.get(question, 0) + counted
        return settled

    def _choose(self, n: int, k: int) -> int:
        ways = choose(n, k)
        words = ways.bit_length() // 64
        self._budget.spend(1 + self._cost + words + words * words // 50)
        return ways

    def _read_off(self, question: Node, counts: int, axes: int, answer: dict[int, int]) -> None:
        """Add a polynomial in the first `axes` totals to the answer."""
        if question is self._graph.lost:
            return
        if not question.rows:
            value = question.parts[1].low
            answer[value] = answer.get(value, 0) + int(self._packing.total(counts))
            return
        unknown = self._totals[axes - 1].unknown
        for value, inner in self._packing.slices(counts, axes - 1):
            self._budget.spend(10)
            self._read_off(self._graph.replaced(question, unknown, value), inner, axes - 1, answer)
