"""Whole batches of games, compiled. Each call owns its memory, so threads share nothing."""

from __future__ import annotations

from array import array
from collections import Counter
from collections.abc import Sequence
from itertools import combinations

import numpy as np

from cardcomb.mod10.compiled.jit import Array, kernel
from cardcomb.mod10.compiled.search import ASK, NO_TRIPLE, Tree, copy_game, new_tree, search
from cardcomb.mod10.compiled.tableau import (
    CARDS,
    DROPPED,
    MARKS_SIZE,
    OLD,
    PILES_LEFT,
    RINGS_SIZE,
    TIMEOUT,
    TURN,
    advance,
    lay_out,
    place,
    shuffle,
    stock_size,
)
from cardcomb.mod10.filters import Checkpoint
from cardcomb.mod10.rules import PILES, STOCK, TRIPLES, VALUES
from cardcomb.mod10.strategies import GUESS_KEY, LookAhead, Order

_VALUES = np.frombuffer(VALUES, np.uint8)


def play(
    strategy: Order | LookAhead,
    checkpoints: Sequence[Checkpoint],
    turn_limit: int,
    key: int,
    games: range,
) -> array[int]:
    """Return the code of each game's result."""
    # The turn limit is the last stop, and checkpoints from then on are never asked.
    due = sorted(
        (c.turn, PILES - c.piles_gone, c.stock) for c in checkpoints if c.turn < turn_limit
    )
    stops = np.array([*due, (turn_limit, PILES, 0)], np.int64)
    codes = array("i", [0]) * len(games)
    memory = np.ones(RINGS_SIZE, np.uint8), np.zeros(MARKS_SIZE, np.int64), _VALUES.copy()
    batch = np.frombuffer(codes, np.intc), np.uint64(key), games.start
    if isinstance(strategy, Order):
        _play(*batch, *memory, stops, _preferences(strategy), None, 0, 0)
    else:
        positions, guesses = strategy.positions, strategy.guesses
        _play(*batch, *memory, stops, ASK, new_tree(positions), positions, guesses)
    return codes


def solve(positions: int, turn_limit: int, key: int, games: range) -> array[int]:
    """Return the verdict of a search of each deck."""
    verdicts = array("i", [0]) * len(games)
    batch = np.frombuffer(verdicts, np.intc), np.uint64(key), games.start
    _solve(*batch, _VALUES.copy(), new_tree(positions), positions, turn_limit)
    return verdicts


def tally(codes: array[int]) -> Counter[int]:
    """Count each code, much faster than ``Counter`` does."""
    counts = np.bincount(np.frombuffer(codes, np.intc))
    found = np.flatnonzero(counts)
    return Counter(dict(zip(found.tolist(), counts[found].tolist(), strict=True)))


def _preferences(order: Order) -> int:
    """Write an order as the ``preferred`` of :func:`advance`."""
    return sum(
        min(legal, key=order._triples.index) << 2 * sum(1 << triple - 1 for triple in legal)
        for count in TRIPLES
        for legal in combinations(TRIPLES, count)
    )


@kernel
def _deal(rings: Array, marks: Array, deck: Array, key: np.uint64, game: int) -> None:
    for card in range(CARDS):
        deck[card] = _VALUES[card]
    shuffle(deck, CARDS, key, game)
    lay_out(rings, marks, deck)


@kernel
def _play(
    codes: Array,
    key: np.uint64,
    start: int,
    rings: Array,
    marks: Array,
    deck: Array,
    stops: Array,
    preferred: int,
    tree: Tree | None,
    positions: int,
    guesses: int,
) -> None:
    """Each row of ``stops`` is a turn, with the most piles and least stock allowed at it."""
    limit = stops[-1, 0]
    for game in range(len(codes)):
        _deal(rings, marks, deck, key, start + game)
        outcome = TIMEOUT
        for stop in range(len(stops)):
            until = stops[stop, 0]
            if marks[TURN] < until:
                outcome = advance(rings, marks, preferred, NO_TRIPLE, until)
            if tree is not None:  # Numba leaves the search out of a fixed order's machine code.
                while outcome < 0:
                    triple = _look(rings, marks, -outcome, deck, tree, positions, guesses, limit)
                    outcome = advance(rings, marks, preferred, triple, until)
            if outcome != TIMEOUT:
                break
            if marks[PILES_LEFT] > stops[stop, 1] or stock_size(marks) < stops[stop, 2]:
                outcome = DROPPED
                break
        codes[game] = 4 * marks[TURN] + outcome


@kernel
def _look(
    rings: Array,
    marks: Array,
    legal: int,
    spare: Array,
    tree: Tree,
    positions: int,
    guesses: int,
    turn_limit: int,
) -> int:
    """Choose as :class:`LookAhead` does."""
    hidden = STOCK - marks[TURN]
    if hidden <= 0:
        copy_game(rings, marks, tree)
        return search(tree, NO_TRIPLE, positions, turn_limit)[1] or (1 if legal & 1 else 2)
    best, most = 0, -1
    for triple in range(1, 4):
        if legal >> triple - 1 & 1:
            prospects = 0
            for guess in range(guesses):
                copy_game(rings, marks, tree)
                _guess(tree.rings, marks[OLD + PILES], hidden, spare, guess)
                prospects += search(tree, triple, positions, turn_limit)[0]
            if prospects > most:
                best, most = triple, prospects
    return best


@kernel
def _guess(rings: Array, top: int, hidden: int, spare: Array, guess: int) -> None:
    """Sort the face-down cards, which forgets their true order, and shuffle them."""
    count = 0
    for value in range(1, 11):
        for card in range(hidden):
            spare[count] = value
            count += rings[place(PILES, top + card)] == value
    shuffle(spare, hidden, np.uint64(GUESS_KEY), guess)
    for card in range(hidden):
        rings[place(PILES, top + card)] = spare[card]


@kernel
def _solve(
    verdicts: Array,
    key: np.uint64,
    start: int,
    deck: Array,
    tree: Tree,
    positions: int,
    turn_limit: int,
) -> None:
    for game in range(len(verdicts)):
        _deal(tree.rings, tree.marks, deck, key, start + game)
        verdicts[game] = search(tree, NO_TRIPLE, positions, turn_limit)[0]
