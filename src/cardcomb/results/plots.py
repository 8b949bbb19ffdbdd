"""The look that every plot shares. Matplotlib loads only when something is drawn."""

from __future__ import annotations

import os
from collections.abc import Callable
from importlib.util import find_spec
from typing import TYPE_CHECKING

from cardcomb.arguments import choice, shown
from cardcomb.errors import missing_extra
from cardcomb.files import replacing

if TYPE_CHECKING:
    from matplotlib.axes import Axes

_INCHES = (7.0, 4.2)


def require_matplotlib() -> None:
    """Raise an ImportError that says how to get Matplotlib, if it is missing."""
    if find_spec("matplotlib") is None:
        raise ImportError(missing_extra("plot", "plotting"))


def axes(ax: Axes | None) -> Axes:
    """The user's own axes, untouched, or new ones in our style."""
    require_matplotlib()
    from matplotlib.axes import Axes

    if ax is None:
        from matplotlib import pyplot

        return _styled(pyplot.figure(figsize=_INCHES, layout="constrained").add_subplot())
    if not isinstance(ax, Axes):
        raise TypeError(
            f"ax must be Matplotlib axes or None, not {shown(ax)}; "
            "to save a plot, call .plot().figure.savefig(path)"
        )
    return ax


def save(draw: Callable[[Axes], object], path: str | os.PathLike[str]) -> None:
    """Draw on a figure that needs no screen, and write it in the format that `path` ends in."""
    require_matplotlib()
    from matplotlib.figure import Figure

    figure = Figure(figsize=_INCHES, layout="constrained")
    ending = os.path.splitext(path)[1].removeprefix(".") or "png"
    kind = choice("the plot file's ending", ending, ["png", "svg", "pdf", "eps", "jpg", "jpeg"])
    draw(_styled(figure.add_subplot()))
    with replacing(path) as file:
        figure.savefig(file, format=kind, dpi=150)


def literal(label: str) -> str:
    """A user's text, kept from being read as mathematics."""
    return label.replace("$", r"\$")


def percent_tick(chance: float, _position: object = None) -> str:
    """A tick label for an axis of probabilities."""
    return f"{100 * chance:.4g}%"


def _styled(ax: Axes) -> Axes:
    ax.spines[["top", "right"]].set_visible(False)
    ax.grid(axis="y", color="0.9")
    ax.set_axisbelow(True)
    return ax
