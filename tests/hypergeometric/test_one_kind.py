import math
from collections import Counter
from fractions import Fraction
from itertools import combinations

import numpy
import pytest
import sympy
from hypothesis import given, settings
from hypothesis import strategies as st

from cardcomb import Ratio, TooLargeError
from cardcomb import hypergeometric as h
from cardcomb.hypergeometric import checks


@pytest.mark.parametrize("total", range(9))
def test_every_small_deck_by_enumeration(total):
    for special in range(total + 1):
        for draws in range(total + 1):
            law = dict(total=total, special=special, draws=draws)
            hits = [sum(c < special for c in hand) for hand in combinations(range(total), draws)]
            chances = {k: Fraction(n, len(hits)) for k, n in Counter(hits).items()}
            assert h.distribution(**law) == chances
            for k in range(-2, total + 3):
                assert h.pmf(k, **law) == chances.get(k, 0)
                assert h.cdf(k, **law) == sum(p for j, p in chances.items() if j <= k)
                assert h.sf(k, **law) == sum(p for j, p in chances.items() if j > k)
                assert h.at_least(k, **law) == sum(p for j, p in chances.items() if j >= k)


def plain_cdf(k, total, special, draws):
    ways = sum(math.comb(special, j) * math.comb(total - special, draws - j) for j in range(k + 1))
    return Fraction(ways, math.comb(total, draws))


@settings(max_examples=60)
@given(st.data(), st.integers(120, 500))
def test_middling_decks(data, total):
    special, draws = data.draw(st.integers(0, total)), data.draw(st.integers(0, total))
    k = data.draw(st.integers(0, draws))
    assert h.cdf(k, total=total, special=special, draws=draws) == plain_cdf(
        k, total, special, draws
    )


@pytest.mark.parametrize(
    "case",
    [
        (299, 1500, 700, 650),
        (300, 1500, 700, 650),
        (340, 1500, 700, 650),
        (700, 2000, 1100, 1250),
        (1100, 4600, 2300, 2300),
        (310, 10**12, 5 * 10**11, 700),
    ],
)
def test_long_tails(case):
    k, total, special, draws = case
    answer = h.cdf(k, total=total, special=special, draws=draws)
    assert answer.as_integer_ratio() == plain_cdf(*case).as_integer_ratio()
    assert (type(answer), type(answer.numerator), type(answer.denominator)) == (Ratio, int, int)


def test_a_symmetric_law_of_a_million_cards_splits_in_half():
    assert h.cdf(20_000, total=10**6, special=500_000, draws=40_001) == Fraction(1, 2)


def test_right_values_from_other_libraries_bug_reports():
    assert float(h.at_least(10, total=10**12, special=10**5, draws=10)) == 9.995500870355304e-71
    assert h.pmf(0, total=1030, special=1, draws=515) == Fraction(1, 2)
    assert h.at_least(4, total=19275, special=4, draws=2880) == Fraction(
        95352549096, 191650454416355
    )


def test_huge_decks_in_which_something_is_few():
    total, half = 10**12, 5 * 10**11
    both = Fraction(half * (half - 1), total * (total - 1))
    assert h.at_least(2, total=total, special=2, draws=half) == both
    assert h.at_least(2, total=total, special=half, draws=2) == both
    assert h.cdf(half - 2, total=total, special=total - 2, draws=half) == both
    assert h.pmf(half, total=total, special=half, draws=total - 2) == both
    assert h.distribution(total=total, special=total - 2, draws=half).mean == half - 1


def test_numpy_and_sympy_integers():
    answer = h.cdf(numpy.int8(30), total=numpy.int8(127), special=sympy.Integer(100), draws=40)
    assert answer == plain_cdf(30, 127, 100, 40)


@pytest.mark.parametrize("total", range(1, 8))
def test_the_wait_by_enumeration(total):
    for special in range(1, total + 1):
        placings = list(combinations(range(1, total + 1), special))
        for k in range(1, special + 1):
            seen = Counter(places[k - 1] for places in placings)
            expected = {t: Fraction(n, len(placings)) for t, n in seen.items()}
            assert h.wait(k, total=total, special=special) == expected


@pytest.mark.parametrize("ask", [h.pmf, h.cdf, h.sf, h.at_least, h.ppf, h.isf])
@pytest.mark.parametrize(
    ("name", "value", "error"),
    [
        ("total", 60.0, TypeError),
        ("total", -1, ValueError),
        ("special", 61, ValueError),
        ("special", -1, ValueError),
        ("special", True, TypeError),
        ("draws", 61, ValueError),
        ("draws", -1, ValueError),
        ("draws", "7", TypeError),
    ],
)
def test_a_bad_argument_is_named(ask, name, value, error):
    with pytest.raises(error, match=f"^{name}"):
        ask(1, **{"total": 60, "special": 24, "draws": 7, name: value})


def test_other_refusals():
    with pytest.raises(TypeError, match="k must be an integer"):
        h.cdf(1.5, total=60, special=24, draws=7)
    with pytest.raises(ValueError, match="never comes"):
        h.wait(5, total=52, special=4)


@pytest.mark.parametrize(
    "call",
    [
        lambda: h.pmf(1, total=10**12, special=10**11, draws=10**11),
        lambda: h.cdf(10**10, total=10**12, special=10**11, draws=10**11),
        lambda: h.ppf(0.5, total=10**12, special=10**11, draws=10**11),
        lambda: h.distribution(total=10**6, special=400_000, draws=200_000),
        lambda: h.distribution(total=10**500, special=10**499, draws=10**499),
        lambda: h.wait(total=10**12, special=1),
    ],
)
def test_too_large(call):
    with pytest.raises(TooLargeError):
        call()


def test_the_limit_on_outcomes_is_exact(monkeypatch):
    monkeypatch.setattr(checks, "MAX_OUTCOMES", 10)
    assert len(h.wait(2, total=12, special=3)) == 10
    assert len(h.distribution(total=30, special=15, draws=9)) == 10
    assert len(h.joint_table(total=20, special=[10, 10], draws=16)) == 5
    for call in [
        lambda: h.wait(2, total=13, special=3),
        lambda: h.distribution(total=30, special=15, draws=10),
        lambda: h.joint_table(total=20, special=[10, 10], draws=15),
    ]:
        with pytest.raises(TooLargeError):
            call()
