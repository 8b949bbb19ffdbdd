from collections import Counter
from itertools import islice, permutations

import numpy as np
import pytest

from cardcomb import mod10
from cardcomb.cards import DECK
from cardcomb.mod10 import shuffling
from cardcomb.mod10.compiled import tableau


def chi_square_z(counts, cells):
    """How many standard deviations Pearson's statistic lies from its mean, for equal cells."""
    expected = counts.total() / cells
    statistic = sum(n * n for n in counts.values()) / expected - counts.total()
    return (statistic - (cells - 1)) / (2 * (cells - 1)) ** 0.5


def test_the_words_are_those_of_splitmix64():
    # The usual test vector of Vigna's splitmix64.c, from the state 1234567.
    assert list(islice(shuffling.words(1234567, 0), 3)) == [
        6457827717110365317,
        3203168211198807973,
        9817491932198370423,
    ]


def test_each_game_has_its_own_stretch_of_the_stream():
    assert next(shuffling.words(5, 3)) == next(islice(shuffling.words(5, 0), 3 * 64, None))


def test_a_seed_gives_the_same_deck_for_ever():
    assert " ".join(map(str, mod10.deck(seed=1))) == (
        "7d 6d 6h Jc 9h Qd 4d 8d 4s Ah 5d Qc Kc 5c Th 3c 4h 8c 8s 2s Ts Td 7s 9c Ac 7h "
        "Qs 6c Jh 2c 7c 4c 9d 2d 2h Qh Kd 5s Tc Kh As Js 8h 5h 9s 3h Jd Ad 6s Ks 3s 3d"
    )


def test_a_draw_that_would_be_biased_is_thrown_away():
    # 2**32 is 1 more than a multiple of 3, so just one product goes: that of the word 0.
    assert shuffling.draw_below(3, iter([0, 2**63])) == 1
    assert shuffling.draw_below(3, iter([0xAAAAAAAB << 32, 0])) == 2


def test_the_compiled_shuffle_throws_away_the_same_draws():
    key = -shuffling.GAMMA % 2**64  # Its first word is 0, which no draw below 52 may use.
    assert next(shuffling.words(key, 0)) == 0
    cards = np.arange(52, dtype=np.uint8)
    tableau.shuffle(cards, 52, np.uint64(key), 0)
    assert cards.tolist() == shuffling.deck_of(key, 0)


def test_every_order_of_a_small_deck_is_as_likely():
    counts = Counter(tuple(shuffling.shuffle(range(4), 7, game)) for game in range(12_000))
    assert set(counts) == set(permutations(range(4)))
    assert abs(chi_square_z(counts, 24)) < 4


@pytest.mark.parametrize(("seeds", "games"), [(1, 0), (0, 1), (1, -1)])
def test_neighbouring_seeds_and_games_are_unrelated(seeds, games):
    decks = [mod10.deck(seed=seeds * n, game=2000 + games * n) for n in range(1000)]
    assert len(set(decks)) == len(decks)
    pairs = zip(decks[::2], decks[1::2], strict=True)
    counts = Counter(pair for one, other in pairs for pair in zip(one, other, strict=True))
    assert abs(chi_square_z(counts, 52 * 52)) < 4


def test_any_integer_is_a_seed_of_its_own():
    seeds = [0, 1, -1, 2**64, 2**64 + 1, 10**5000, None, None]
    decks = {mod10.deck(seed=seed) for seed in seeds}
    assert len(decks) == len(seeds)
    assert all(sorted(cards) == list(DECK) for cards in decks)
    assert mod10.deck(seed=np.int64(1)) == mod10.deck(seed=1)
