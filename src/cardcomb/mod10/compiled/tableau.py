"""The rules and the shuffle, on card values alone.

A game is two arrays. ``rings`` has a ring of 64 values for each pile and one for the stock, so
no card ever shifts. ``marks`` has each ring's two ends, the pile that follows each pile, and the
counters. A set of triples is a bit mask, with triple t at bit t - 1.
"""

from __future__ import annotations

import numpy as np

from cardcomb.mod10.compiled.jit import Array, kernel
from cardcomb.mod10.outcomes import OUTCOMES, Outcome
from cardcomb.mod10.rules import LAYOUT, PILES, STOCK
from cardcomb.mod10.shuffling import GAMMA, MIXERS, WORDS_PER_GAME

CARDS = LAYOUT + STOCK
RINGS_SIZE = 64 * (PILES + 1)

# Places in `marks`. The stock's ends are at OLD + PILES and NEW + PILES.
OLD, NEW, NEXT, CURRENT, PREVIOUS, TURN, PILES_LEFT, MARKS_SIZE = 0, 8, 16, 24, 25, 26, 27, 28

# Why `advance` stopped. A negative number is a choice among the triples of the opposite mask.
WIN, LOSS, TIMEOUT, DROPPED = (OUTCOMES.index(outcome) for outcome in list(Outcome)[:4])

_TENS = 1 << 10 | 1 << 20 | 1 << 30


@kernel
def place(ring: int, index: int) -> int:
    """Return where a ring keeps a card."""
    return (ring & 7) << 6 | index & 63


@kernel
def shuffle(deck: Array, count: int, key: np.uint64, game: int) -> None:
    """Shuffle the first ``count`` cards as :func:`cardcomb.mod10.shuffling.shuffle` does."""
    u = np.uint64
    state = key + u(game) * u(WORDS_PER_GAME) * u(GAMMA)
    bound = u(count)
    while bound > u(1):
        state += u(GAMMA)
        word = (state ^ state >> u(30)) * u(MIXERS[0])
        word = (word ^ word >> u(27)) * u(MIXERS[1])
        product = ((word ^ word >> u(31)) >> u(32)) * bound
        remainder = product & u(2**32 - 1)
        if remainder >= bound or remainder >= u(2**32) % bound:
            bound -= u(1)
            other = product >> u(32)
            deck[bound], deck[other] = deck[other], deck[bound]


@kernel
def lay_out(rings: Array, marks: Array, deck: Array) -> None:
    """Start a game from a deck, top card first."""
    for card in range(LAYOUT):
        rings[place(card % PILES, card // PILES)] = deck[card]
    for card in range(STOCK):
        rings[place(PILES, card)] = deck[LAYOUT + card]
    for pile in range(PILES):
        marks[OLD + pile], marks[NEW + pile], marks[NEXT + pile] = 0, 2, (pile + 1) % PILES
    marks[NEW] = 3
    marks[OLD + PILES], marks[NEW + PILES] = 0, STOCK
    marks[CURRENT], marks[PREVIOUS], marks[TURN], marks[PILES_LEFT] = 0, PILES - 1, 0, PILES


@kernel
def stock_size(marks: Array) -> int:
    """Return the number of cards in the stock."""
    size: int = marks[NEW + PILES] - marks[OLD + PILES]
    return size


@kernel
def advance(rings: Array, marks: Array, preferred: int, triple: int, until: int) -> int:
    """Play on until the game ends, turn ``until`` comes (TIMEOUT), or a choice is needed.

    Bits 2 m and 2 m + 1 of ``preferred`` hold the triple to take from mask m, or 0 to stop and
    ask. ``triple``, unless it is 0, answers the question that was last asked.
    """
    pile, previous, turn = marks[CURRENT] & 7, marks[PREVIOUS] & 7, marks[TURN]
    top, bottom = marks[OLD + PILES], marks[NEW + PILES]
    old, new = marks[OLD + pile], marks[NEW + pile]
    z = rings[place(pile, new - 1)]
    while True:
        # A short pile reads stale values here, which the mask then ignores.
        a, b = rings[place(pile, old)], rings[place(pile, old + 1)]
        x, y = rings[place(pile, new - 3)], rings[place(pile, new - 2)]
        legal = _TENS >> (z + b + a) & 1 | _TENS >> (z + y + a - 1) & 2
        legal |= _TENS >> (z + y + x - 2) & 4
        legal &= (new - old > 2) + 6 * (new - old > 3)
        if legal:
            triple = triple or preferred >> 2 * legal & 3
            if not triple:
                stop = -legal
                break
            rings[place(PILES, bottom)] = z
            rings[place(PILES, bottom + 1)] = b if triple == 1 else y
            rings[place(PILES, bottom + 2)] = x if triple == 3 else a
            bottom, old, new = bottom + 3, old + 3 - triple, new - triple
            z, triple = rings[place(pile, new - 1)], 0
            continue
        marks[OLD + pile], marks[NEW + pile] = old, new
        turn += 1
        if old != new:
            previous = pile
        else:
            marks[NEXT + previous] = marks[NEXT + pile]
            marks[PILES_LEFT] -= 1
            if not marks[PILES_LEFT]:
                stop = WIN
                break
        pile = marks[NEXT + pile] & 7
        old, new = marks[OLD + pile], marks[NEW + pile] + 1
        z = rings[place(pile, new - 1)] = rings[place(PILES, top)]
        top += 1
        if top == bottom:
            stop = LOSS
            break
        if turn >= until:
            stop = TIMEOUT
            break
    marks[OLD + pile], marks[NEW + pile] = old, new
    marks[OLD + PILES], marks[NEW + PILES] = top, bottom
    marks[CURRENT], marks[PREVIOUS], marks[TURN] = pile, previous, turn
    return int(stop)
