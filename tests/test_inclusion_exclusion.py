from fractions import Fraction
from itertools import combinations

import numpy
import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardcomb import Ratio
from cardcomb.inclusion_exclusion import at_least, exactly


@given(st.lists(st.sets(st.integers(0, 4)), min_size=1, max_size=10), st.integers(-2, 7))
def test_against_counting_each_outcomes_properties(outcomes, m):
    sums = [
        sum(has >= set(chosen) for chosen in combinations(range(5), j) for has in outcomes)
        for j in range(6)
    ]
    chances = [Fraction(s, len(outcomes)) for s in sums]
    for count, expected in [
        (exactly, sum(len(has) == m for has in outcomes)),
        (at_least, sum(len(has) >= m for has in outcomes)),
    ]:
        assert (count(m, sums), type(count(m, sums))) == (expected, int)
        assert count(m, chances) == Fraction(expected, len(outcomes))
        assert type(count(m, chances)) is Ratio


def test_numpy_sums_do_not_overflow():
    sums = numpy.array([24, 24, 12, 4, 1]) * 2**58
    assert exactly(1, sums) == 8 * 2**58


@pytest.mark.parametrize(
    ("sums", "error", "message"),
    [
        ([], ValueError, "empty"),
        ([1.0, 0.5], TypeError, r"sums\[0\]"),
        ([4, -1], ValueError, r"sums\[1\]"),
        ([1, 5], ValueError, "no properties have these sums"),
        ([1, 0, 5], ValueError, "no properties have these sums"),
        ({24, 12}, TypeError, "must be a list"),
    ],
)
def test_bad_sums(sums, error, message):
    with pytest.raises(error, match=message):
        exactly(0, sums)


def test_at_least_none_one_and_two():
    """Orders of four cards, by the cards left in place: 9 with none, 8 with one."""
    assert [at_least(m, [24, 24, 12, 4, 1]) for m in range(3)] == [24, 15, 7]
