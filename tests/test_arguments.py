from decimal import Decimal
from fractions import Fraction

import gmpy2
import numpy
import pytest
import sympy

from cardcomb import arguments


@pytest.mark.parametrize(
    "value",
    [
        0.9,
        numpy.float64(0.9),
        numpy.float32(0.9),
        Decimal("0.9"),
        Fraction(9, 10),
        gmpy2.mpq(9, 10),
        sympy.Rational(9, 10),
        sympy.Float(0.9),
    ],
)
def test_a_level_means_what_was_typed(value):
    level = arguments.level("q", value)
    assert level == Fraction(9, 10)
    assert type(level.numerator) is type(level.denominator) is int


@pytest.mark.parametrize("value", [-0.1, 1.5, float("nan"), float("inf"), Decimal("1e-999999999")])
def test_a_level_out_of_range(value):
    with pytest.raises(ValueError, match="q must"):
        arguments.level("q", value)


def test_a_percentage_gets_a_hint():
    with pytest.raises(ValueError, match=r"write 90% as 0\.9"):
        arguments.level("q", 90)


@pytest.mark.parametrize("value", [7.0, "7", None, True, numpy.True_, Fraction(7), [7]])
def test_only_integers_count(value):
    with pytest.raises(TypeError, match="draws must be an integer"):
        arguments.integer("draws", value)


@pytest.mark.parametrize("value", ["0.9", None, True, 1j])
def test_only_numbers_are_levels(value):
    with pytest.raises(TypeError, match="q must be a number"):
        arguments.level("q", value)


def test_a_flag_is_not_merely_truthy():
    assert arguments.flag("exact", numpy.False_) is False
    with pytest.raises(TypeError, match="exact must be True or False"):
        arguments.flag("exact", "no")


def test_messages_stay_short():
    assert arguments.shown(-(10**5000)) == "about -10**5000"
    assert len(arguments.shown(["x" * 10**6, Fraction(1, 10**5000)] * 100)) < 600


def test_a_choice_ignores_case_and_suggests():
    assert arguments.choice("format", " CSV", ["csv", "latex"]) == "csv"
    with pytest.raises(ValueError, match="did you mean 'latex'"):
        arguments.choice("format", "latx", ["csv", "latex"])
