"""A search for a winning line, in a game whose cards are all known.

The nodes are the positions that offer a choice; between two of them, play is forced. The most
promising node is expanded first: fewest piles, then largest stock, then earliest turn. Suits and
the numbering of the piles do not matter, and a position that was reached as early before can
lead to nothing new, so it is skipped. When no node is left, the game cannot be won.
"""

from __future__ import annotations

from heapq import heappop, heappush
from typing import NamedTuple

from cardcomb.arguments import size
from cardcomb.errors import TooLargeError
from cardcomb.mod10.outcomes import Outcome
from cardcomb.mod10.rules import VALUES, Game

#: A search's verdicts, from worst to best.
LOST, OPEN, WON = range(3)

MAX_POSITIONS = 100_000


class Line(NamedTuple):
    """A verdict, with the choices that win or, while it is open, those that look best."""

    verdict: int
    choices: tuple[int, ...] = ()


def position_budget(positions: int) -> int:
    """Return the number of positions that a user allows a search."""
    budget = size("positions", positions, least=1)
    if budget > MAX_POSITIONS:
        raise TooLargeError(f"positions must be at most {MAX_POSITIONS:,}")
    return budget


def search(game: Game, triple: int | None, positions: int) -> Line:
    """Expand at most so many positions, from a game in which ``triple``, if any, is taken first."""
    waiting: list[tuple[int, int, int, int, tuple[int, ...], Game]] = []
    earliest: dict[bytes, int] = {}
    filed = 0

    def wins(game: Game, triple: int | None, choices: tuple[int, ...]) -> bool:
        nonlocal filed
        game = game.copy()
        outcome = _play_to_a_choice(game, triple)
        if outcome is None:
            position = _position(game)
            if game.turn < earliest.get(position, game.turn_limit):
                earliest[position] = game.turn
                filed += 1
                piles = sum(map(bool, game.piles))
                heappush(waiting, (piles, -len(game.stock), game.turn, filed, choices, game))
        return outcome is Outcome.WIN

    if wins(game, triple, ()):
        return Line(WON)
    for _ in range(positions):
        if not waiting:
            break
        *_, choices, game = heappop(waiting)
        for option in game.triples():
            if wins(game, option, (*choices, option)):
                return Line(WON, (*choices, option))
    return Line(OPEN, waiting[0][4]) if waiting else Line(LOST)


def _play_to_a_choice(game: Game, triple: int | None) -> Outcome | None:
    if triple is not None:
        game.pick_up(triple)
    while len(triples := game.triples()) < 2:
        if triples:
            game.pick_up(triples[0])
        else:
            game.end_turn()
            if outcome := game.ending():
                return outcome
    return None


def _position(game: Game) -> bytes:
    rows = [*game.piles[game.current :], *game.piles[: game.current], game.stock]
    return b"/".join(bytes([VALUES[card] for card in row]) for row in rows if row)
