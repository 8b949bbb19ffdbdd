"""The decks of a seed: each is a function of the seed and the game's number, and of nothing else.

A seed is hashed to a 64-bit key, so that nearby seeds are unrelated. Word i of the key's stream
is SplitMix64's output for the state key + (i + 1) * GAMMA, which needs no earlier word. Game g
starts at word 64 g and takes 51 words for a Fisher-Yates shuffle. A draw below n is the top part
of n times 32 random bits; the 2**32 mod n products that would favour some draws are thrown away.
"""

from __future__ import annotations

import hashlib
import os
from collections.abc import Iterable, Iterator

from cardcomb.arguments import integer, size
from cardcomb.cards import DECK, Card
from cardcomb.errors import TooLargeError

GAMMA = 0x9E3779B97F4A7C15
MIXERS = (0xBF58476D1CE4E5B9, 0x94D049BB133111EB)
WORDS_PER_GAME = 64
MAX_GAMES = 10**15

_WORD = 2**64 - 1


def key_of(seed: int | None) -> int:
    """Return the key of a seed, or a fresh key for ``None``."""
    if seed is None:
        return int.from_bytes(os.urandom(8))
    digits = f"{integer('seed', seed):x}".encode()
    return int.from_bytes(hashlib.blake2b(digits, digest_size=8).digest())


def game_numbers(games: int, start: int) -> range:
    """Return the numbers of the games that a user asked for."""
    first = size("start", start)
    numbers = range(first, first + size("games", games))
    if numbers.stop > MAX_GAMES:
        raise TooLargeError(f"a seed has only {MAX_GAMES:,} games; ask for fewer or earlier ones")
    return numbers


def words(key: int, game: int) -> Iterator[int]:
    """Yield the random 64-bit words of one game."""
    state = key + game * WORDS_PER_GAME * GAMMA
    while True:
        word = state = (state + GAMMA) & _WORD
        word = (word ^ word >> 30) * MIXERS[0] & _WORD
        word = (word ^ word >> 27) * MIXERS[1] & _WORD
        yield word ^ word >> 31


def draw_below(bound: int, source: Iterator[int]) -> int:
    """Draw one of 0 to ``bound - 1``, each as likely as the others."""
    while True:
        draw, remainder = divmod((next(source) >> 32) * bound, 2**32)
        if remainder >= 2**32 % bound:
            return draw


def shuffle(cards: Iterable[int], key: int, game: int) -> list[int]:
    """Return the cards in the order that a key gives them in one game."""
    deck = list(cards)
    source = words(key, game)
    for last in range(len(deck) - 1, 0, -1):
        other = draw_below(last + 1, source)
        deck[last], deck[other] = deck[other], deck[last]
    return deck


def deck_of(key: int, game: int) -> list[int]:
    """Return the whole deck of one game, top card first."""
    return shuffle(range(len(DECK)), key, game)


def deck(*, seed: int | None = None, game: int = 0) -> tuple[Card, ...]:
    """Return the deck that a simulation deals in one of its games, top card first.

    Args:
        seed: Any integer. Without one, the deck is new each time.
        game: The game's number, counted from 0.

    >>> from cardcomb import mod10
    >>> print(*mod10.deck(seed=1, game=2)[:5])
    4h 2c Ad 5h 7c
    """
    (number,) = game_numbers(1, size("game", game))
    return tuple(DECK[card] for card in deck_of(key_of(seed), number))
