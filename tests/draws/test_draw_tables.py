"""Draw tables, against hands counted one by one."""

import csv
import json
import pickle
from fractions import Fraction
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardcomb import DrawTable, Ratio, Table, draw_table
from cardcomb.errors import TooLargeError


def cells(table, row=0, **options):
    return table.to_text(headers=False, **options).split("\n")[row].partition("|")[2]


@given(st.data(), st.integers(0, 9), st.booleans())
def test_every_cell_is_a_count_of_hands(data, total, at_least):
    special, hand = (data.draw(st.integers(0, total)) for _ in range(2))
    draws = data.draw(st.integers(0, 11))
    table = draw_table(total=total, special=special, hand=hand, draws=draws, at_least=at_least)
    assert list(table) == [row for row in range(draws + 1) if hand + row <= total]
    for row in table:
        held = [
            sum(card < special for card in seen) for seen in combinations(range(total), hand + row)
        ]
        assert table[row] == {
            k: Fraction(sum(n >= k if at_least else n == k for n in held), len(held))
            for k in range(special + 1)
        }


def test_it_is_a_table_of_ratios_that_pickles():
    table = draw_table(total=60, special=4, at_least=True, digits=1, columns=3, name="Bolts")
    assert isinstance(table, DrawTable) and isinstance(table, Table)
    assert {type(cell) for row in table.rows for cell in row[1:]} == {Ratio}
    copy = pickle.loads(pickle.dumps(table))
    assert (copy, repr(copy)) == (table, repr(table))
    assert table.title == "Chance of at least so many Bolts, with 4 in 60 cards and a hand of 7"


@pytest.mark.parametrize(
    ("total", "special", "digits", "expected"),
    [
        (8, 1, 0, " 88 13"),  # 87.5 and 12.5 both go up
        (200, 1, 0, " 100   1"),
        (201, 1, 0, " 100   ."),
        (199, 1, 0, " 99  1"),
        (200, 29, 0, " 86 15"),  # 14.5, which is 14.499999999999998 in floats
        (16, 1, 1, " 93.8  6.3"),
        (2001, 1, 1, " 100.0     ."),
        (10**30, 1, 0, " 100   ."),
    ],
)
def test_rounding(total, special, digits, expected):
    assert (
        cells(draw_table(total=total, special=special, hand=1, draws=0, digits=digits)) == expected
    )


def test_impossible_cells_are_blank_and_keep_their_place():
    table = draw_table(total=12, special=3, hand=4, columns=6)
    assert [cells(table, row) for row in (5, 6, 8)] == [
        "   .  12  49  38",
        "       5  41  55",
        "             100",
    ]


def test_wide_leaves_room_for_100():
    table = draw_table(total=12, special=3, hand=4, draws=0)
    assert (cells(table), cells(table, wide=True)) == (" 25 51 22  2", "  25  51  22   2")


def test_long_row_and_column_numbers_stay_aligned():
    lines = draw_table(total=5000, special=1, draws=1000).to_text().split("\n")
    assert {line.index("|") for line in lines if "|" in line} == {5}
    assert "  98  99 100\n" in draw_table(total=500, special=100, draws=0).to_text()


def test_formats():
    table = draw_table(total=12, special=3, hand=4, digits=1)
    assert cells(table, 6, exact=True).split() == ["0", "1/22", "9/22", "6/11"]
    exact, rounded = (list(csv.reader(table.to_csv(exact=e).split("\n"))) for e in (True, False))
    assert exact[0] == rounded[0] == ["draws", "0", "1", "2", "3"]
    assert exact[7] == ["6", "0", "1/22", "9/22", "6/11"]
    assert rounded[7] == ["6", "0.0%", "4.5%", "40.9%", "54.5%"]
    assert json.loads(table.to_json())["rows"][1] == [1, "7/44", "21/44", "7/22", "1/22"]
    assert "|     6 |      |  4.5 | 40.9 |  54.5 |" in table.to_markdown()
    assert r"6 &  & 4.5 & 40.9 & 54.5 \\" in table.to_latex()
    assert ">40.9</td>" in table._repr_html_()


@pytest.mark.parametrize("format", ["text", "markdown", "latex", "html"])
def test_the_legend_goes_with_rounded_cells_only(format):
    table = draw_table(total=60, special=4, digits=2)
    assert "under 0.005" in table.render(format)
    assert "A dot" not in table.render(format, exact=True)
    bare = table.render(format, headers=False)
    assert "A dot" not in bare and "Chance" not in bare
    assert bare.startswith({"text": "  0", "markdown": "| draws"}.get(format, ""))


def test_the_legend_of_many_digits():
    assert "under 5e-10%" in draw_table(total=60, special=4, digits=9).to_text()


def test_the_name_stays_text():
    table = draw_table(total=60, special=4, name="<b>R&D_$")
    assert "&lt;b&gt;R&amp;D" in table.to_html()
    assert r"R\&D\_\$" in table.to_latex()


def test_a_huge_deck_with_few_special_cards():
    table = draw_table(total=10**12, special=1, hand=5 * 10**11, draws=0)
    assert table[0] == {0: Fraction(1, 2), 1: Fraction(1, 2)}


@pytest.mark.parametrize(
    ("arguments", "error", "message"),
    [
        ({"total": 60.0}, TypeError, "total must be an integer"),
        ({"special": 61}, ValueError, r"special cards \(61\)"),
        ({"hand": 61}, ValueError, r"opening hand \(61\)"),
        ({"hand": -1}, ValueError, "hand must be 0 or more"),
        ({"draws": -1}, ValueError, "draws must be 0 or more"),
        ({"columns": 0}, ValueError, "columns must be 1 or more"),
        ({"digits": -1}, ValueError, "digits must be 0 or more"),
        ({"at_least": 1}, TypeError, "at_least must be True or False"),
        ({"name": None}, TypeError, "name must be a string"),
        ({"columns": 250_001, "draws": 0}, TooLargeError, "fewer columns or draws"),
        ({"total": 10**9, "draws": 10**30}, TooLargeError, "fewer columns or draws"),
        (
            {"total": 2000, "special": 999, "hand": 160, "draws": 240},
            TooLargeError,
            "the table would have",
        ),
        ({"digits": 10**400}, TooLargeError, "digits"),
        ({"total": 10**4, "special": 5000, "hand": 3000}, TooLargeError, "the table would have"),
    ],
)
def test_bad_arguments(arguments, error, message):
    with pytest.raises(error, match=message):
        draw_table(**{"total": 60, "special": 4} | arguments)
