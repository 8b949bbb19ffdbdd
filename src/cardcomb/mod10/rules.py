"""The rules of Mod10.

An ace is 1, a face card 10, any other card its number. Fifteen cards go face up onto seven
piles, one at a time; the rest are the stock. A turn picks up, from the current pile, triples
that sum to a multiple of ten, and then deals a card onto the next pile that is left.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from cardcomb.arguments import size
from cardcomb.cards import DECK, RANKS
from cardcomb.errors import TooLargeError
from cardcomb.mod10.outcomes import Outcome

PILES = 7
LAYOUT = 2 * PILES + 1
STOCK = len(DECK) - LAYOUT
TURN_LIMIT = 2000
MAX_TURNS = 100_000

#: A game holds each card as its place in ``DECK``; this is what each one counts for.
VALUES = bytes(min("A23456789TJQK".index(RANKS[card.rank]) + 1, 10) for card in DECK)

#: A triple is named by how many of a pile's newest cards it takes; the rest are its oldest.
#: These are the places of its cards in the pile, newest first.
TRIPLES = {1: (-1, 1, 0), 2: (-1, -2, 0), 3: (-1, -2, -3)}


def turn_number(name: str, value: int) -> int:
    """Return a turn that a user gave, if a game may last so long."""
    turn = size(name, value)
    if turn > MAX_TURNS:
        raise TooLargeError(f"{name} must be at most {MAX_TURNS:,}")
    return turn


@dataclass(slots=True)
class Game:
    """A game in progress. A pile has its oldest card first, and the stock its top card."""

    piles: list[list[int]]
    stock: list[int]
    current: int = 0
    turn: int = 0
    turn_limit: int = TURN_LIMIT

    @classmethod
    def lay_out(cls, deck: Sequence[int], turn_limit: int = TURN_LIMIT) -> Game:
        """Start a game from a deck, top card first."""
        piles = [list(deck[first:LAYOUT:PILES]) for first in range(PILES)]
        return cls(piles, list(deck[LAYOUT:]), turn_limit=turn_limit)

    def copy(self) -> Game:
        """Return a game that can go its own way from here."""
        piles = [pile.copy() for pile in self.piles]
        return Game(piles, self.stock.copy(), self.current, self.turn, self.turn_limit)

    def ending(self) -> Outcome | None:
        """Say, before a turn, whether the game is over."""
        if not self.stock:
            return Outcome.LOSS
        if not any(self.piles):
            return Outcome.WIN
        if self.turn >= self.turn_limit:
            return Outcome.TIMEOUT
        return None

    def triples(self) -> list[int]:
        """List the triples that can be picked up from the current pile."""
        pile = self.piles[self.current]
        if len(pile) < 3:
            return []
        legal = [
            triple
            for triple, (a, b, c) in TRIPLES.items()
            if (VALUES[pile[a]] + VALUES[pile[b]] + VALUES[pile[c]]) % 10 == 0
        ]
        # In a pile of three cards, the three triples are one.
        return legal[:1] if len(pile) == 3 else legal

    def pick_up(self, triple: int) -> None:
        """Move a triple from the current pile to the bottom of the stock, newest card first."""
        pile = self.piles[self.current]
        self.stock += [pile[place] for place in TRIPLES[triple]]
        self.piles[self.current] = pile[3 - triple : -triple]

    def end_turn(self) -> None:
        """Deal onto the next pile, going round and passing those that are gone."""
        for step in range(1, PILES + 1):
            following = (self.current + step) % PILES
            if self.piles[following]:
                self.current = following
                self.piles[following].append(self.stock.pop(0))
                break
        self.turn += 1
