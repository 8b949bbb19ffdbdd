import pickle
import statistics
from collections import Counter
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st
from matplotlib.figure import Figure

from cardcomb import Distribution, Ratio, hypergeometric

populations = st.lists(st.integers(-5, 5), min_size=1, max_size=12)


@given(populations, st.integers(-7, 7))
def test_against_the_population(values, k):
    law = Distribution(Counter(values))

    def share(holds):
        return Fraction(sum(map(holds, values)), len(values))

    assert law.pmf(k) == law.get(k, 0) == share(lambda v: v == k)
    assert law.cdf(k) == share(lambda v: v <= k)
    assert law.sf(k) == share(lambda v: v > k)
    assert law.at_least(k) == share(lambda v: v >= k)
    assert law.mean == statistics.mean(map(Fraction, values))
    assert law.variance == statistics.pvariance(list(map(Fraction, values)))
    assert type(law.mean) is type(law.variance) is type(law.cdf(k)) is Ratio
    assert law.mode == min(statistics.multimode(values))
    assert law.median == statistics.median_low(values)
    assert law.support == tuple(law) == tuple(sorted(set(values)))


@given(populations, st.fractions(0, 1, max_denominator=12))
def test_quantiles_at_and_between_ties(values, q):
    law, n = Distribution(Counter(values)), len(values)
    assert law.ppf(q) == min(k for k in values if sum(v <= k for v in values) >= q * n)
    assert law.isf(q) == min(k for k in values if sum(v > k for v in values) <= q * n)


def test_weights_are_scaled_and_zeros_dropped():
    law = Distribution({2: Fraction(1, 2), 1: Fraction(1, 3), 0: 0, 3: 1}, name="lands")
    same = Distribution({1: 4, 2: 6, 3: 12})
    assert (law, hash(law)) == (same, hash(same))
    assert law != Distribution({1: 4, 2: 6, 3: 11})
    assert repr(pickle.loads(pickle.dumps(law))) == repr(law)
    with pytest.raises(KeyError, match="pmf"):
        law[0]


def test_a_long_law_displays_briefly():
    law = hypergeometric.distribution(total=10**4, special=4000, draws=2000)
    assert len(repr(law).splitlines()) < 30
    assert "2,001 outcomes" in law._repr_html_()


def test_a_name_may_equal_a_heading():
    assert Distribution({1: 1}, name="probability").table()[1]["probability"] == 1


def test_the_bars_are_the_probabilities():
    ax = Distribution({1: 1, 3: 3}, name="$1 or $2").plot(Figure().add_subplot())
    assert [bar.get_center()[0] for bar in ax.patches] == pytest.approx([1, 3])
    assert [bar.get_width() for bar in ax.patches] == pytest.approx([1.6, 1.6])
    assert ax.get_ylim()[0] == 0
    assert [bar.get_height() for bar in ax.patches] == [0.25, 0.75]
    assert (ax.get_xlabel(), ax.lines[0].get_xdata()[0]) == (r"\$1 or \$2", 2.5)


def test_a_plot_of_a_long_law_leaves_out_invisible_tails():
    law = hypergeometric.distribution(total=10**4, special=4000, draws=2000)
    low, high = law.plot(Figure().add_subplot()).get_xlim()
    assert 650 < low < 750 < 850 < high < 950


@pytest.mark.parametrize(
    ("weights", "error"),
    [
        ({}, ValueError),
        ({1: 0}, ValueError),
        ({1: -1, 2: 3}, ValueError),
        ({1: 0.5}, TypeError),
        ({1.5: 1}, TypeError),
        ([1, 2], TypeError),
    ],
)
def test_bad_weights(weights, error):
    with pytest.raises(error, match=r"weight|outcome"):
        Distribution(weights)
