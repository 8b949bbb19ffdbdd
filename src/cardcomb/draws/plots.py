"""A draw table as a picture: curves, a heat map if they would be too many, or bars for one row."""

from __future__ import annotations

from fractions import Fraction
from typing import TYPE_CHECKING

from cardcomb.draws.percents import percent
from cardcomb.draws.questions import Question
from cardcomb.results.plots import literal, percent_tick

if TYPE_CHECKING:
    from matplotlib.axes import Axes

_VISIBLE = Fraction(1, 200)
_MARKERS = "osD^vPX*"  # so that the curves can be told apart without colour
_MOST_MARKS = 30
_MOST_FIGURES = 24  # along either side of a heat map that has room for its percentages
_DRAWS = "draws after the opening hand"


def draw(ax: Axes, question: Question, rows: list[tuple[Fraction, ...]]) -> None:
    """Draw the chances, which are listed by draws and then by count."""
    series = dict(enumerate(zip(*rows, strict=True)))
    if question.at_least and len(series) > 1:
        del series[0]  # "at least none" is always certain
    peaks = {count: max(chances) for count, chances in series.items()}
    floor = _VISIBLE if max(peaks.values()) >= _VISIBLE else max(peaks.values())
    visible = [count for count, peak in peaks.items() if peak >= floor]
    counts = range(visible[0], visible[-1] + 1) if floor else visible[:1]
    shown = {count: series[count] for count in counts}
    name = literal(question.name)
    held = f"{name} held"
    axis = held + " (or more)" * question.at_least
    if len(rows) == 1:
        _bars(ax, shown, axis)
    elif len(shown) <= len(_MARKERS):
        _curves(ax, shown, held, "{} or more" if question.at_least else "exactly {}")
    else:
        _heat_map(ax, shown, axis)
    ax.set_title(
        f"{name[:1].upper()}{name[1:]}: {question.special:,} in {question.total:,} cards, "
        f"opening hand of {question.hand:,}"
    )


def _bars(ax: Axes, shown: dict[int, tuple[Fraction, ...]], held: str) -> None:
    ax.bar(list(shown), [float(chances[0]) for chances in shown.values()])
    _label(ax, held, "chance")
    ax.yaxis.set_major_formatter(percent_tick)


def _curves(ax: Axes, shown: dict[int, tuple[Fraction, ...]], held: str, label: str) -> None:
    for (count, chances), marker in zip(shown.items(), _MARKERS, strict=False):
        ax.plot(
            list(map(float, chances)),
            label=label.format(count),
            marker=marker,
            markersize=4,
            markevery=len(chances) // _MOST_MARKS + 1,
            clip_on=False,
        )
    ax.legend(title=held, loc="upper left", bbox_to_anchor=(1.01, 1), frameon=False)
    ax.margins(x=0)
    ax.set_ylim(0, min(1, ax.get_ylim()[1]))
    _label(ax, _DRAWS, "chance")
    ax.yaxis.set_major_formatter(percent_tick)


def _heat_map(ax: Axes, shown: dict[int, tuple[Fraction, ...]], held: str) -> None:
    from matplotlib.ticker import FuncFormatter, MaxNLocator

    grid = [list(map(float, chances)) for chances in shown.values()]
    mesh = ax.pcolormesh(
        range(len(grid[0])), list(shown), grid, cmap="Blues", vmin=0, rasterized=True
    )
    ax.figure.colorbar(mesh, ax=ax, label="chance", format=FuncFormatter(percent_tick))
    ax.yaxis.set_major_locator(MaxNLocator(integer=True, steps=[1, 2, 5, 10]))
    ax.grid(visible=False)
    _label(ax, _DRAWS, held)
    if max(len(grid), len(grid[0])) > _MOST_FIGURES:
        return
    dark = 0.6 * max(map(max, grid))
    for count, chances in shown.items():
        for draws, chance in enumerate(chances):
            if chance >= _VISIBLE:
                ink = "white" if chance > dark else "black"
                figure = percent(chance, 0)
                ax.text(draws, count, figure, ha="center", va="center", fontsize=7, color=ink)


def _label(ax: Axes, across: str, up: str) -> None:
    from matplotlib.ticker import MaxNLocator

    ax.set(xlabel=across, ylabel=up)
    ax.xaxis.set_major_locator(MaxNLocator(11, integer=True, steps=[1, 2, 5, 10], min_n_ticks=1))
