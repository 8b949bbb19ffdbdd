"""Which games to keep: a filter is a function that says, before each turn, whether to play on."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeAlias

from cardcomb.arguments import shown, size
from cardcomb.cards import DECK
from cardcomb.mod10.rules import PILES, turn_number
from cardcomb.mod10.views import View

Filter: TypeAlias = Callable[[View], bool]


def pile_count(name: str, value: int) -> int:
    """Return a number of piles that a user gave."""
    piles = size(name, value)
    if piles > PILES:
        raise ValueError(f"{name} must be from 0 to {PILES} piles, not {shown(piles)}")
    return piles


@dataclass(frozen=True, kw_only=True)
class Checkpoint:
    """The filter that drops a game which has not come far enough by one turn.

    The original's ``--filter`` is ``Checkpoint(piles_gone=1)``.

    Args:
        turn: How many turns have been played when it looks.
        piles_gone: The fewest emptied piles that it accepts.
        stock: The fewest cards in the stock that it accepts.

    >>> from cardcomb import mod10
    >>> mod10.play(mod10.deck(seed=1), keep=mod10.Checkpoint(piles_gone=3))
    Result('dropped', 7)
    """

    turn: int = PILES
    piles_gone: int = 0
    stock: int = 0

    def __post_init__(self) -> None:
        object.__setattr__(self, "turn", turn_number("turn", self.turn))
        object.__setattr__(self, "piles_gone", pile_count("piles_gone", self.piles_gone))
        object.__setattr__(self, "stock", size("stock", self.stock))
        if self.stock > len(DECK):
            raise ValueError(f"stock must be from 0 to {len(DECK)} cards, not {shown(self.stock)}")

    def __call__(self, view: View) -> bool:
        """Say whether to play on."""
        if view.turn != self.turn:
            return True
        return view.piles_gone >= self.piles_gone and len(view.stock) >= self.stock

    def __repr__(self) -> str:
        demands = {"piles_gone": self.piles_gone, "stock": self.stock}
        stated = "".join(f", {name}={least}" for name, least in demands.items() if least)
        return f"Checkpoint(turn={self.turn}{stated})"
