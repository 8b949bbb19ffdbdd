"""What the pictures of draw tables show."""

import io
from math import comb

import pytest
from matplotlib.figure import Figure

from cardcomb import draw_table


def plotted(**arguments):
    ax = Figure().add_subplot()
    assert draw_table(**arguments).plot(ax) is ax
    return ax


def test_curves():
    ax = plotted(total=60, special=4, draws=5, at_least=True, name="shocks")
    assert [line.get_label() for line in ax.lines] == ["1 or more", "2 or more", "3 or more"]
    assert list(ax.lines[0].get_xdata()) == [0, 1, 2, 3, 4, 5]
    assert ax.lines[0].get_ydata()[3] == pytest.approx(1 - comb(56, 10) / comb(60, 10))
    assert ax.get_title() == "Shocks: 4 in 60 cards, opening hand of 7"
    assert (ax.get_ylabel(), ax.get_legend().get_title().get_text()) == ("chance", "shocks held")


def test_many_counts_make_a_heat_map():
    ax = plotted(total=60, special=24)
    grid = ax.collections[0].get_array()
    assert grid[3, 2] == pytest.approx(comb(24, 3) * comb(36, 6) / comb(60, 9))
    assert (ax.get_ylabel(), ax.get_ylim()[0], grid.shape[1]) == ("specials held", -0.5, 21)
    assert [text.get_text() for text in ax.texts if text.get_position() == (0, 3)] == ["31"]


def test_one_row_makes_bars():
    ax = plotted(total=12, special=3, hand=4, draws=0)
    assert [55 * bar.get_height() for bar in ax.patches] == pytest.approx([14, 28, 12, 1])


@pytest.mark.parametrize("at_least", [False, True])
@pytest.mark.parametrize(("total", "special"), [(60, 0), (8, 8), (10**9, 30)])
def test_tables_with_little_to_show_still_draw(total, special, at_least):
    ax = plotted(total=total, special=special, at_least=at_least, name=r"$\bad$")
    ax.figure.savefig(io.BytesIO(), format="svg")
    assert ax.lines


def test_when_all_is_unlikely_the_likeliest_counts_are_drawn():
    assert plotted(total=10**9, special=30, at_least=True).lines[0].get_label() == "1 or more"
