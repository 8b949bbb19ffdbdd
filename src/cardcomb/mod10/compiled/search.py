"""The search of :mod:`cardcomb.mod10.search`, step for step.

A position is packed into 64 bytes: its values, from the current pile round to the stock, then
the size of each pile. A hash finds a position's slot, and all 64 bytes are compared.
"""

from __future__ import annotations

from typing import Any, NamedTuple

import numpy as np

from cardcomb.mod10.compiled.jit import Array, kernel
from cardcomb.mod10.compiled.tableau import (
    CARDS,
    CURRENT,
    MARKS_SIZE,
    NEW,
    NEXT,
    OLD,
    PILES_LEFT,
    PREVIOUS,
    RINGS_SIZE,
    TURN,
    WIN,
    advance,
    place,
    stock_size,
)
from cardcomb.mod10.rules import PILES
from cardcomb.mod10.search import LOST, OPEN, WON

#: The `preferred` of `advance` that takes a lone triple and asks about every real choice.
ASK: Any = np.int64(sum(triple << 2 * (1 << triple - 1) for triple in (1, 2, 3)))
#: Both are NumPy integers because Numba compiles a kernel afresh for each Python constant.
NO_TRIPLE: Any = np.int64(0)

# Columns of `Tree.nodes`.
_TURN, _LEGAL, _FIRST, _SLOT = range(4)
_NODE_BITS = 32


class Tree(NamedTuple):
    """The memory of a search. Node 0 stands for no node."""

    rings: Array
    marks: Array
    packed: Array
    words: Array  # `packed` again, eight bytes at a time
    nodes: Array
    slots: Array
    heap: Array


def new_tree(positions: int) -> Tree:
    """Make room to expand so many positions, each into three at most."""
    most = 3 * positions + 3
    packed = np.zeros((most, 64), np.uint8)
    return Tree(
        rings=np.ones(RINGS_SIZE, np.uint8),
        marks=np.zeros(MARKS_SIZE, np.int64),
        packed=packed,
        words=packed.view(np.uint64),
        nodes=np.zeros((most, 4), np.int32),
        slots=np.zeros(2 << most.bit_length(), np.int32),
        heap=np.zeros(most, np.int64),
    )


@kernel
def _pack(rings: Array, marks: Array, row: Array) -> None:
    filled, pile = np.uint64(0), marks[CURRENT]
    for seat in range(PILES):
        row[CARDS + seat] = 0
    for seat in range(marks[PILES_LEFT] + 1):
        ring = pile if seat < marks[PILES_LEFT] else PILES
        for index in range(marks[OLD + ring], marks[NEW + ring]):
            row[filled] = rings[place(ring, index)]
            filled += np.uint64(1)
        if ring != PILES:
            row[CARDS + seat] = marks[NEW + ring] - marks[OLD + ring]
            pile = marks[NEXT + ring]


@kernel
def _unpack(rings: Array, marks: Array, row: Array, turn: int) -> None:
    taken, left = 0, 0
    while left < PILES and row[CARDS + left]:
        count = row[CARDS + left]
        for index in range(count):
            rings[place(left, index)] = row[(taken + index) & 63]
        marks[OLD + left], marks[NEW + left], marks[NEXT + left] = 0, count, left + 1
        taken, left = taken + count, left + 1
    for index in range(CARDS):
        rings[place(PILES, index)] = row[index]
    marks[OLD + PILES], marks[NEW + PILES], marks[NEXT + left - 1] = taken, CARDS, 0
    marks[CURRENT], marks[PREVIOUS], marks[TURN], marks[PILES_LEFT] = 0, left - 1, turn, left


@kernel
def _slot(tree: Tree, node: int) -> int:
    """Find the slot that holds this node's position, or the empty one where it belongs."""
    mixed = np.uint64(0)
    for word in range(8):
        mixed = (mixed ^ mixed >> np.uint64(29) ^ tree.words[node, word]) * np.uint64(2**64 - 59**9)
    slot = np.int64(mixed >> np.uint64(36))
    while True:
        slot = (slot + 1) & (len(tree.slots) - 1)
        other, difference = tree.slots[slot], np.uint64(0)
        if other:
            for word in range(8):
                difference |= tree.words[node, word] ^ tree.words[other, word]
        if not difference:
            return int(slot)


@kernel
def _sift_up(heap: Array, hole: int, entry: int) -> None:
    while hole and entry < heap[(hole - 1) >> 1]:
        heap[hole] = heap[(hole - 1) >> 1]
        hole = (hole - 1) >> 1
    heap[hole] = entry


@kernel
def _remove_least(heap: Array, remaining: int) -> None:
    hole = 0
    while 2 * hole + 1 < remaining:
        child = 2 * hole + 1
        child += heap[child + 1] < heap[child] and child + 1 < remaining
        heap[hole], hole = heap[child], child
    _sift_up(heap, hole, heap[remaining])


@kernel
def _file(tree: Tree, node: int, waiting: int, legal: int, first: int) -> int:
    """Queue the tree's game as a node, unless it was reached as early before; return 1 or 0."""
    marks = tree.marks
    _pack(tree.rings, marks, tree.packed[node])
    slot = _slot(tree, node)
    if tree.slots[slot] and tree.nodes[tree.slots[slot], _TURN] <= marks[TURN]:
        return 0
    tree.slots[slot] = node
    tree.nodes[node, _TURN], tree.nodes[node, _LEGAL] = marks[TURN], legal
    tree.nodes[node, _FIRST], tree.nodes[node, _SLOT] = first, slot
    promise = marks[PILES_LEFT] << 26 | CARDS - stock_size(marks) << 20 | marks[TURN]
    _sift_up(tree.heap, waiting, promise << _NODE_BITS | node)
    return 1


@kernel
def copy_game(rings: Array, marks: Array, tree: Tree) -> None:
    """Give the tree a game to search from."""
    for index in range(RINGS_SIZE):
        tree.rings[index] = rings[index]
    for index in range(MARKS_SIZE):
        tree.marks[index] = marks[index]


@kernel
def search(tree: Tree, triple: int, positions: int, turn_limit: int) -> tuple[int, int]:
    """Search from the tree's game, after ``triple`` unless that is 0.

    Returns WON, LOST or OPEN, and the first choice of the best line, or 0 if it has none.
    """
    stop = advance(tree.rings, tree.marks, ASK, triple, turn_limit)
    if stop >= 0:
        return WON if stop == WIN else LOST, 0
    count = waiting = _file(tree, 1, 0, -stop, 0)
    verdict, first = OPEN, 0
    while verdict == OPEN and waiting and positions:
        node = tree.heap[0] & (1 << _NODE_BITS) - 1
        waiting, positions = waiting - 1, positions - 1
        _remove_least(tree.heap, waiting)
        for option in range(1, 4):
            if tree.nodes[node, _LEGAL] >> option - 1 & 1:
                _unpack(tree.rings, tree.marks, tree.packed[node], tree.nodes[node, _TURN])
                stop = advance(tree.rings, tree.marks, ASK, option, turn_limit)
                first = tree.nodes[node, _FIRST] or option
                if stop == WIN:
                    verdict = WON
                    break
                if stop < 0:
                    filed = _file(tree, count + 1, waiting, -stop, first)
                    count, waiting = count + filed, waiting + filed
    for node in range(1, count + 1):
        tree.slots[tree.nodes[node, _SLOT]] = 0
    if verdict == WON:
        return WON, first
    if not waiting:
        return LOST, 0
    return OPEN, tree.nodes[tree.heap[0] & (1 << _NODE_BITS) - 1, _FIRST]
