import math
from itertools import permutations

import gmpy2
import numpy
import pytest
import sympy
from hypothesis import given
from hypothesis import strategies as st

from cardcomb import TooLargeError, binomial, multinomial
from cardcomb.counting.limits import log_binomial, log_falling


def test_pascals_triangle():
    row = [1]
    for n in range(140):
        assert [binomial(n, k) for k in range(-1, n + 2)] == [0, *row, 0]
        row = [a + b for a, b in zip([0, *row], [*row, 0], strict=True)]


@pytest.mark.parametrize(
    ("n", "k"),
    [(129, 64), (10**4, 5000), (10**5, 2500), (2**31, 3), (10**12, 100), (10**30, 10**30 - 2)],
)
def test_every_method_gives_a_plain_int_equal_to_cpythons(n, k):
    assert type(binomial(n, k)) is int
    assert binomial(n, k) == math.comb(n, k)


@pytest.mark.parametrize("kind", [numpy.int64, numpy.uint8, gmpy2.mpz, sympy.Integer])
def test_other_libraries_integers(kind):
    assert binomial(kind(70), kind(30)) == 55347740058143507128  # overflows 64 bits


@given(st.lists(st.integers(0, 2), max_size=3))
def test_multinomial_counts_seatings(sizes):
    seats = [seat for seat, cards in enumerate(sizes) for _ in range(cards)]
    assert multinomial(*sizes) == len(set(permutations(seats)))


def test_bridge_deals():
    assert multinomial(13, 13, 13, 13) == math.factorial(52) // math.factorial(13) ** 4
    assert type(multinomial(13, 13, 13, 13)) is int
    assert multinomial(10**30, 1) == 10**30 + 1


@pytest.mark.parametrize("n", [10, 10**6 + 20, 10**7, 10**18, 10**400])
@pytest.mark.parametrize("k", [0, 1, 10])
def test_size_estimates(n, k):
    assert log_binomial(n, k) == pytest.approx(math.log(math.comb(n, k)), abs=1e-7)
    assert log_binomial(n, n - k) == log_binomial(n, k)


def test_size_estimate_of_a_long_product():
    assert log_falling(3 * 10**6, 10**6) == pytest.approx(
        math.lgamma(3 * 10**6 + 1) - math.lgamma(2 * 10**6 + 1), abs=1e-6
    )


@pytest.mark.parametrize(
    "call",
    [
        lambda: binomial(10**12, 5 * 10**11),
        lambda: binomial(7 * 10**7, 35 * 10**6),  # 21 million digits
        lambda: binomial(10**5000, 10**4999),
        lambda: binomial(10**5000, 5000),
        lambda: multinomial(*[10**7] * 20),
    ],
)
def test_a_result_past_the_limit_is_refused(call):
    with pytest.raises(TooLargeError, match="limit is 20,000,000"):
        call()


def test_ten_million_digits_are_within_the_limit():
    n = 34_000_000
    assert math.log10(binomial(n, n // 2)) == pytest.approx(
        n * math.log10(2) - math.log10(math.pi * n / 2) / 2, abs=1e-6
    )


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda: binomial(52.0, 5), TypeError, "n must be an integer"),
        (lambda: binomial(52, "5"), TypeError, "k must be an integer"),
        (lambda: binomial(-5, 2), ValueError, "n must be 0 or more"),
        (lambda: multinomial(3, -1), ValueError, r"sizes\[1\]"),
        (lambda: multinomial([3, 1]), TypeError, r"sizes\[0\]"),
    ],
)
def test_bad_arguments_are_named(call, error, message):
    with pytest.raises(error, match=message):
        call()
