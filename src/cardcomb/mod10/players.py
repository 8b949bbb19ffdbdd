"""The plain player: one game, by the rules, with a strategy and filters."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence, Set
from dataclasses import dataclass
from typing import TypeAlias

from cardcomb.arguments import flag, shown, size
from cardcomb.cards import DECK, Card, parse_cards
from cardcomb.mod10.filters import Checkpoint, Filter
from cardcomb.mod10.outcomes import Outcome, Result
from cardcomb.mod10.rules import TURN_LIMIT, Game, turn_number
from cardcomb.mod10.strategies import ORIGINAL, Strategy
from cardcomb.mod10.views import PLACES, named, pickup_of, view_of

Cards: TypeAlias = str | Iterable[str | Card]
Filters: TypeAlias = Filter | Sequence[Filter] | None


@dataclass(frozen=True)
class Player:
    """Everything but the deck that decides a game."""

    strategy: Strategy
    filters: tuple[Filter, ...]
    turn_limit: int

    @classmethod
    def of(cls, strategy: Strategy, keep: Filters, turn_limit: int) -> Player:
        """Check a user's arguments."""
        if not callable(strategy) or isinstance(strategy, type):
            raise TypeError(
                "strategy must be a function of a view and the pick-ups, such as "
                f"mod10.Order(3, 2, 1) or mod10.LookAhead(), not {shown(strategy)}"
            )
        filters = () if keep is None else tuple(keep) if isinstance(keep, list | tuple) else (keep,)
        for each in filters:
            if not callable(each) or isinstance(each, type):
                raise TypeError(
                    "keep must be a function of a view, such as mod10.Checkpoint(piles_gone=1), "
                    f"or a list of them, not {shown(each)}"
                )
        return cls(strategy, filters, checked_limit(turn_limit))

    def play(self, deck: Sequence[int]) -> tuple[Outcome, int]:
        """Play a deck to the end, and return the outcome and the turns."""
        game = Game.lay_out(deck, self.turn_limit)
        while not (outcome := self.take_turn(game)):
            pass
        return outcome, game.turn

    def trace(self, deck: Sequence[int]) -> Iterator[str]:
        """Yield the original's verbose output, a turn at a time and then the result."""
        game = Game.lay_out(deck, self.turn_limit)
        outcome = None
        while not outcome:
            yield _picture(game)
            outcome = self.take_turn(game)
        yield f"{Result(outcome, game.turn)}\n\n\n"

    def take_turn(self, game: Game) -> Outcome | None:
        """Play one turn, or return the outcome if the game stops here."""
        if outcome := game.ending():
            return outcome
        if self.filters and not self._keeps(game):
            return Outcome.DROPPED
        while triples := game.triples():
            game.pick_up(triples[0] if len(triples) == 1 else self._choose(game, triples))
        game.end_turn()
        return None

    def _keeps(self, game: Game) -> bool:
        # A view costs more than a turn does, so none is made for a checkpoint that is not due.
        due = [f for f in self.filters if type(f) is not Checkpoint or f.turn == game.turn]
        return all(flag("a filter's answer", keep(view_of(game))) for keep in due)

    def _choose(self, game: Game, triples: list[int]) -> int:
        pickups = tuple(pickup_of(game, triple) for triple in triples)
        chosen = self.strategy(view_of(game), pickups)
        if chosen not in pickups:
            raise ValueError(
                "a strategy must return one of the pick-ups that it is offered, and may not "
                f"decline them all; at turn {game.turn} it returned {shown(chosen)}"
            )
        return triples[pickups.index(chosen)]


def checked_limit(turn_limit: int) -> int:
    """Return the turn limit that a user gave."""
    return turn_number("turn_limit", size("turn_limit", turn_limit, least=1))


def whole_deck(cards: Cards) -> list[int]:
    """Return a user's deck as a game holds it."""
    if isinstance(cards, Set):
        raise TypeError("cards must be in order, top card first: pass a list, not a set")
    deck = parse_cards(cards)
    if missing := [str(card) for card in DECK if card not in deck]:
        raise ValueError(
            f"cards must be a whole deck of {len(DECK)}, not {len(deck)}; "
            f"missing: {' '.join(missing[:8])}{' ...' if missing[8:] else ''}"
        )
    return [PLACES[card] for card in deck]


def _picture(game: Game) -> str:
    def row(cards: list[int]) -> str:
        return " ".join(map(str, named(cards)))

    lines = [f" n: {game.turn}", f" d: {row(game.stock[::-1])}"]
    for number, pile in enumerate(game.piles):
        lines.append(f"{'*' if number == game.current else ' '}{number}: {row(pile)}")
    return "\n".join(lines) + "\n\n"


def play(
    cards: Cards,
    *,
    strategy: Strategy = ORIGINAL,
    keep: Filters = None,
    turn_limit: int = TURN_LIMIT,
) -> Result:
    """Play one game.

    Args:
        cards: All 52 cards, top first: a list such as ``["As", "Td", ...]``, or one string.
        strategy: A function of a :class:`View` and the legal pick-ups, which returns one of them.
            It is asked only when there are two or three.
        keep: A function of a :class:`View`, asked before each turn, which returns ``False`` to
            drop the game. A list of them keeps the games that all of them keep.
        turn_limit: The turn at which the game times out, up to 100,000.

    >>> from cardcomb import mod10
    >>> print(mod10.play(
    ...     "Kc 4c 6h Qs 3s 2h 3h As Td Js 6d Ac Qh 2c 9d Kh 4s 4d 3c 8s 5s Jc 5h 9h 8d Jd "
    ...     "9s Qd 5d 7s Tc Ts 8h 8c Ah Ad 5c 3d Th 7h Jh 2d 6s Qc 4h Ks 6c 2s 9c Kd 7d 7c"
    ... ))
    Win 67
    """
    return Result(*Player.of(strategy, keep, turn_limit).play(whole_deck(cards)))


def trace(
    cards: Cards,
    *,
    strategy: Strategy = ORIGINAL,
    keep: Filters = None,
    turn_limit: int = TURN_LIMIT,
) -> str:
    """Return one game, turn by turn, as the original's ``--verbose`` prints it.

    The arguments are those of :func:`play`. Line ``d`` is the whole stock, with its top card
    last; a star marks the current pile.

    >>> from cardcomb import mod10
    >>> print(mod10.trace(mod10.deck(seed=1)))
     n: 0
     d: 3d 3s Ks 6s Ad Jd 3h 9s 5h 8h ... 7s Td Ts 2s 8s 8c 4h 3c
    *0: 7d 8d Th
     1: 6d 4s
    ...
    Loss 139
    ...
    """
    return "".join(Player.of(strategy, keep, turn_limit).trace(whole_deck(cards)))
