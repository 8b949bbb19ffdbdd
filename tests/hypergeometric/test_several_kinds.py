from collections import Counter
from fractions import Fraction
from itertools import combinations, product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardcomb import TooLargeError
from cardcomb.hypergeometric import joint_pmf, joint_table


@given(st.data(), st.lists(st.integers(0, 3), max_size=3), st.integers(0, 6))
def test_by_enumeration(data, special, plain):
    deck = [kind for kind, n in enumerate(special) for _ in range(n)] + [None] * plain
    law = dict(total=len(deck), special=special, draws=data.draw(st.integers(0, len(deck))))
    seen = Counter(
        tuple(map(hand.count, range(len(special)))) for hand in combinations(deck, law["draws"])
    )
    expected = {hits: Fraction(n, seen.total()) for hits, n in seen.items()}
    assert joint_table(**law) == expected
    for hits in product(range(-1, 5), repeat=len(special)):
        assert joint_pmf(hits, **law) == expected.get(hits, 0)


def test_a_few_special_cards_in_a_huge_deck():
    total, half = 10**12, 5 * 10**11
    expected = Fraction(half * half, total * (total - 1))
    assert joint_pmf([1, 0], total=total, special=[1, 1], draws=half) == expected
    assert joint_pmf([half - 1], total=total, special=[half], draws=total - 1) == Fraction(1, 2)


def test_refusals():
    with pytest.raises(ValueError, match="the same kinds"):
        joint_pmf([1], total=52, special=[4, 4], draws=5)
    with pytest.raises(ValueError, match="the same kinds"):
        joint_pmf({"ace": 1}, total=52, special={"A": 4}, draws=5)
    with pytest.raises(ValueError, match=r"sum\(special\)=60"):
        joint_pmf([1, 1], total=52, special=[30, 30], draws=5)
    with pytest.raises(TooLargeError):
        joint_table(total=10**4, special=[2000] * 4, draws=2000)
