"""Work on numbered decks, done by the plain player or by its compiled twin."""

from __future__ import annotations

import sys
from array import array
from collections import Counter
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from typing import Any

from cardcomb.mod10.filters import Checkpoint
from cardcomb.mod10.outcomes import encode
from cardcomb.mod10.players import Player
from cardcomb.mod10.rules import Game
from cardcomb.mod10.search import search
from cardcomb.mod10.shuffling import deck_of
from cardcomb.mod10.strategies import LookAhead, Order

_KERNELS = "cardcomb.mod10.compiled.games"

# Rough seconds of plain Python. They size batches and choose the engine, and change no result.
_GAME, _SEARCH = 2e-4, 5e-3
SPEED_UP = 150


@cache
def kernels() -> Any:
    """Import the compiled path, or return ``None`` if Numba is missing, broken or switched off."""
    try:
        numba = import_module("numba")
    except (ImportError, OSError):
        return None
    return None if numba.config.DISABLE_JIT else import_module(_KERNELS)


def kernels_loaded() -> bool:
    """Say whether the cost of importing the compiled path has been paid."""
    return _KERNELS in sys.modules


def tally(codes: array[int], compiled: bool) -> Counter[int]:
    """Count each code."""
    if compiled and kernels():
        counts: Counter[int] = kernels().tally(codes)
        return counts
    return Counter(codes)


@dataclass(frozen=True)
class Playing:
    """Play each deck, for the code of its result."""

    player: Player

    @property
    def compilable(self) -> bool:
        """Whether the compiled path knows this player. A subclass may play differently."""
        known = all(type(keep) is Checkpoint for keep in self.player.filters)
        return known and type(self.player.strategy) in (Order, LookAhead)

    @property
    def seconds(self) -> float:
        """About how long plain Python takes over one deck."""
        strategy = self.player.strategy
        if isinstance(strategy, LookAhead):
            return _SEARCH * (3 + 2 * strategy.guesses)
        return _GAME if self.compilable else 5 * _GAME

    def __call__(self, key: int, games: range, compiled: bool) -> array[int]:
        """Do the work. A machine of a cluster may lack the extra that the caller has."""
        player = self.player
        if compiled and self.compilable and kernels():
            rules = player.strategy, player.filters, player.turn_limit
            codes: array[int] = kernels().play(*rules, key, games)
            return codes
        return array("i", [encode(*player.play(deck_of(key, game))) for game in games])


@dataclass(frozen=True)
class Solving:
    """Search each deck, for its verdict."""

    positions: int
    turn_limit: int

    compilable = True
    seconds = _SEARCH

    def __call__(self, key: int, games: range, compiled: bool) -> array[int]:
        """Do the work."""
        if compiled and kernels():
            verdicts: array[int] = kernels().solve(self.positions, self.turn_limit, key, games)
            return verdicts
        starts = (Game.lay_out(deck_of(key, game), self.turn_limit) for game in games)
        return array("i", [search(game, None, self.positions).verdict for game in starts])
