"""How to play: a strategy is a function that chooses among the legal pick-ups."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import permutations
from typing import TypeAlias

from cardcomb.arguments import integer, shown, size
from cardcomb.errors import TooLargeError
from cardcomb.mod10.rules import TRIPLES, VALUES
from cardcomb.mod10.search import position_budget, search
from cardcomb.mod10.shuffling import shuffle
from cardcomb.mod10.views import PLACES, Pickup, View, imagine

Strategy: TypeAlias = Callable[[View, Sequence[Pickup]], Pickup]

MAX_GUESSES = 1000

#: Guesses come from one fixed stream, which has no tie to the deck being played.
GUESS_KEY = 10


@dataclass(frozen=True)
class Order:
    """The strategy that always prefers the triples in one order.

    A triple is named by how many of the pile's newest cards it takes: 1 is the newest card with
    the two oldest, 2 the two newest with the oldest, and 3 the three newest. The original
    program plays ``Order(1, 2, 3)``.

    >>> from cardcomb import mod10
    >>> print(mod10.play(mod10.deck(seed=1), strategy=mod10.Order(3, 2, 1)))
    Loss 100
    """

    first: int
    second: int
    third: int

    def __post_init__(self) -> None:
        for name in ("first", "second", "third"):
            object.__setattr__(self, name, integer(name, getattr(self, name)))
        if set(self._triples) != set(TRIPLES):
            raise ValueError(f"an order lists 1, 2 and 3 once each, not {shown(self._triples)}")

    @property
    def _triples(self) -> tuple[int, int, int]:
        return self.first, self.second, self.third

    def __call__(self, view: View, pickups: Sequence[Pickup]) -> Pickup:
        """Choose the pick-up that comes first in the order."""
        return min(pickups, key=lambda pickup: self._triples.index(pickup.newest))

    def __repr__(self) -> str:
        return f"Order{self._triples}"


#: The six fixed orders, the original's first.
ORDERS = tuple(Order(*order) for order in permutations(TRIPLES))
ORIGINAL = ORDERS[0]


@dataclass(frozen=True, kw_only=True)
class LookAhead:
    """The strategy that remembers the cards that went under the stock, and searches ahead.

    From turn 37 every card has been seen, so it takes the first step of a winning line, or of
    the most promising line if it finds no win. Before that, it shuffles the unseen cards in its
    head, searches each guess, and takes the pick-up that fares best over the guesses.

    Args:
        positions: How many positions with a choice one search may expand, up to 100,000.
        guesses: How many orders of the unseen cards to try, up to 1,000. With 0, it plays as
            the original does until it has seen every card.

    >>> from cardcomb import mod10
    >>> cards = mod10.deck(seed=1, game=7)
    >>> print(mod10.play(cards), mod10.play(cards, strategy=mod10.LookAhead()), sep=", ")
    Loss 295, Win 733
    """

    positions: int = 1000
    guesses: int = 8

    def __post_init__(self) -> None:
        object.__setattr__(self, "positions", position_budget(self.positions))
        object.__setattr__(self, "guesses", size("guesses", self.guesses))
        if self.guesses > MAX_GUESSES:
            raise TooLargeError(f"guesses must be at most {MAX_GUESSES:,}")

    def __call__(self, view: View, pickups: Sequence[Pickup]) -> Pickup:
        """Choose the pick-up with the best prospects; of equals, the first."""
        unseen = sorted((PLACES[card] for card in view.unseen), key=VALUES.__getitem__)
        if not unseen:
            choices = search(imagine(view, []), None, self.positions).choices
            return next((p for p in pickups if (p.newest,) == choices[:1]), pickups[0])
        games = [imagine(view, shuffle(unseen, GUESS_KEY, guess)) for guess in range(self.guesses)]

        def prospects(pickup: Pickup) -> int:
            return sum(search(game, pickup.newest, self.positions).verdict for game in games)

        return max(pickups, key=prospects)
