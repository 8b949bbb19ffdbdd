from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardcomb import Ratio, TooLargeError


def any_one(*options):
    return st.sampled_from(options)


specs = st.tuples(
    any_one("", "<", "*^", "=", "0>", "0=", "{<"),
    any_one("", "+", "-", " "),
    any_one("", "z"),
    any_one("", "#"),
    any_one("", "1", "12", "08", "09", "013"),
    any_one("", ",", "_"),
    any_one("", ".0", ".1", ".3", ".20"),
    any_one(*"eEfFgG%"),
).map("".join)
# These are exact as floats, even times 100, so CPython formats the very same number.
dyadic = st.builds(
    lambda n, e: n * Fraction(2) ** e, st.integers(-(10**5), 10**5), st.integers(-40, 40)
)


@settings(max_examples=1000)
@given(dyadic, specs)
def test_formats_agree_with_floats(value, spec):
    assert format(Ratio(value), spec) == format(float(value), spec)


@pytest.mark.parametrize(
    ("value", "spec", "text"),
    [
        (Ratio(1, 3), ".2%", "33.33%"),
        (Ratio(1, 3), ".3", "0.333"),
        (Ratio(1, 3), ">6", "   1/3"),
        (Ratio(-1000, 3001), ",", "-1,000/3,001"),
        (Ratio(12345), ",d", "12,345"),
        (Ratio(1, 3), ".25f", "0." + "3" * 25),
        (Ratio(1, 8), ".2f", "0.12"),
        (Ratio(3, 8), ".2f", "0.38"),
        (Ratio(99996, 10**5), ".3e", "1.000e+00"),
        (Ratio(10**40 - 1), ".39e", "9." + "9" * 39 + "e+39"),
        (Ratio(1, 10**500), ".3e", "1.000e-500"),
        (Ratio(1, 10**500), ".2%", "0.00%"),
        (Ratio(-1, 10**9), "z.2f", "0.00"),
    ],
)
def test_rounding_is_from_the_exact_value(value, spec, text):
    assert format(value, spec) == text


@pytest.mark.parametrize("spec", ["d", "s", "x", ".f", "%%"])
def test_a_bad_format(spec):
    with pytest.raises(ValueError, match="cannot format"):
        format(Ratio(1, 3), spec)


def test_a_precision_past_the_limit():
    with pytest.raises(TooLargeError):
        format(Ratio(1, 3), ".999999999999f")
