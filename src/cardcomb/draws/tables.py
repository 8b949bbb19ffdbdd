"""The draw table.

After an opening hand of h cards and d more draws, k = h + d cards of the deck's N have been seen.
The chance that i of them are among its M special cards is C(M, i) C(N − M, k − i) / C(N, k).
"""

from __future__ import annotations

import textwrap
from fractions import Fraction
from functools import partial
from typing import TYPE_CHECKING, Any

from cardcomb.arguments import choice, flag, size, text
from cardcomb.draws.percents import legend, percent, percent_or_dot
from cardcomb.draws.plots import draw
from cardcomb.draws.questions import Question
from cardcomb.hypergeometric import at_least as chance_of_at_least
from cardcomb.hypergeometric import pmf
from cardcomb.results.decimals import digits as grouped
from cardcomb.results.formats import FOR_MACHINES, FORMATS, Cell, Sheet
from cardcomb.results.plots import axes
from cardcomb.results.tables import Table

if TYPE_CHECKING:
    from matplotlib.axes import Axes

_CORNER = "D/S"
_KEY = "D is the draws after the opening hand, and S is the number held."
_TERMINAL = 80


def draw_table(
    *,
    total: int,
    special: int,
    hand: int = 7,
    draws: int = 20,
    at_least: bool = False,
    columns: int | None = None,
    digits: int = 0,
    name: str = "specials",
) -> DrawTable:
    """Tabulate the chance of having drawn each number of special cards, turn by turn.

    Args:
        total: The cards in the deck.
        special: How many of them are special.
        hand: The cards in the opening hand, which is row 0.
        draws: The last row: how many cards are drawn after the opening hand. The table stops
            sooner if the deck runs out.
        at_least: Give the chance of each number or more, in place of exactly that number.
        columns: How many numbers to show, from 0. The default is all that the deck holds.
        digits: The decimal places of the displayed percentages. The cells stay exact.
        name: What to call the special cards in the title and the plot.

    Example:
        >>> table = draw_table(total=60, special=4, draws=3, at_least=True, name="Bolts")
        >>> print(table.to_text(headers=False))
          0 | 100  40   6   .   .
          1 | 100  44   8   1   .
          2 | 100  49  10   1   .
          3 | 100  53  13   1   .
        >>> table[3][1]
        51467/97527 (~0.527721)
    """
    total, special, hand = size("total", total), size("special", special), size("hand", hand)
    question = Question(
        total,
        special,
        hand,
        min(size("draws", draws), total - hand),
        flag("at_least", at_least),
        special + 1 if columns is None else size("columns", columns, least=1),
        size("digits", digits),
        " ".join(text("name", name).split()),
    )
    question.check()
    return DrawTable(question)


class DrawTable(Table):
    """What :func:`draw_table` returns: a :class:`Table` whose text is laid out as ``deal``'s is.

    ``table[d][s]`` is the exact chance of ``s`` special cards after ``d`` draws.

    >>> table = draw_table(total=12, special=3, hand=4, draws=1)
    >>> table
    Chance of exactly so many specials, with 3 in 12 cards and a hand of 4
    D is the draws after the opening hand, and S is the number held.
    In percent. A dot is possible but under 0.5%; a blank is impossible.
    <BLANKLINE>
    D/S |  0  1  2  3
    -----------------
      0 | 25 51 22  2
      1 | 16 48 32  5
    >>> print(table.to_csv())
    draws,0,1,2,3
    0,14/55,28/55,12/55,1/55
    1,7/44,21/44,7/22,1/22
    """

    def __init__(self, _question: Question) -> None:
        if not isinstance(_question, Question):
            raise TypeError("make a DrawTable with draw_table(total=..., special=...)")
        self._question = _question
        total, special, hand, draws, at_least, columns, _, name = _question
        law = chance_of_at_least if at_least else pmf
        counts = range(columns)
        super().__init__(
            ["draws", *counts],
            (
                [row, *(law(k, total=total, special=special, draws=hand + row) for k in counts)]
                for row in range(draws + 1)
            ),
            title=(
                f"Chance of {'at least' if at_least else 'exactly'} so many {name}, "
                f"with {grouped(special, ',')} in {grouped(total, ',')} cards "
                f"and a hand of {grouped(hand, ',')}"
            ),
        )

    def render(
        self, format: str, *, exact: bool | None = None, headers: bool = True, wide: bool = False
    ) -> str:
        """The table as "text", "markdown", "csv", "json", "latex" or "html".

        Args:
            format: The name of the format.
            exact: Write fractions, not percentages. That is the default for CSV and JSON.
            headers: If false, leave out the title and legend, and in text and CSV the headings.
            wide: In text, leave room for 100 even if no cell needs it.
        """
        format = choice("format", format, FORMATS)
        exact = format in FOR_MACHINES if exact is None else flag("exact", exact)
        headers, wide = flag("headers", headers), flag("wide", wide)
        for_machines = format in FOR_MACHINES
        notes = () if exact or for_machines else (legend(self._question.digits),)
        rows = [
            [self._cell(row, "draws", True), *(self._chance(p, exact, for_machines) for p in rest)]
            for row, *rest in self.rows
        ]
        sheet = Sheet(self.title, list(map(str, self.columns)), rows, notes)
        if format == "text":
            return self._as_text(sheet, headers, wide)
        written = FORMATS[format](sheet if headers else sheet._replace(title="", notes=()))
        return written.partition("\n")[2] if format == "csv" and not headers else written

    def to_text(self, *, exact: bool = False, headers: bool = True, wide: bool = False) -> str:
        """The table as ``cardcomb deal`` prints it. The arguments are those of :meth:`render`."""
        return self.render("text", exact=exact, headers=headers, wide=wide)

    def plot(self, ax: Axes | None = None) -> Axes:
        """Draw the chances against the draws, on new axes unless given some, and return the axes.

        Each number of special cards gets a curve, or a row of a heat map if there are over eight.
        Numbers whose chance never reaches 0.5% are left out. It needs the ``plot`` extra.

        >>> draw_table(total=60, special=4, at_least=True).plot().get_xlabel()
        'draws after the opening hand'
        """
        ax = axes(ax)
        draw(ax, self._question, [row[1:] for row in self.rows])
        return ax

    def __reduce__(self) -> tuple[Any, ...]:
        return partial(draw_table, **self._question._asdict()), ()

    def _rest(self, row: tuple[Any, ...]) -> dict[int, Fraction]:
        return dict(enumerate(row[1:]))  # even with one column, so that table[d][0] always works

    def _chance(self, chance: Fraction, exact: bool, for_machines: bool) -> Cell:
        if exact:
            return self._cell(chance, None, True)
        digits = self._question.digits
        written = percent(chance, digits) + "%" if for_machines else percent_or_dot(chance, digits)
        return Cell(written, True, written)

    def _as_text(self, sheet: Sheet, headers: bool, wide: bool) -> str:
        lines = sheet.lines(str)
        lines[0][0] = _CORNER
        room = percent(Fraction(1) if wide else Fraction(1, 2), self._question.digits)
        width = max(len(room), *(len(cell) for line in lines for cell in line[1:]))
        margin = max(len(line[0]) for line in lines)
        header, *body = (
            f"{first:>{margin}} |{''.join(f' {cell:>{width}}' for cell in cells)}".rstrip()
            for first, *cells in lines
        )
        if not headers:
            return "\n".join(body)
        title = textwrap.wrap(sheet.title, _TERMINAL)
        return "\n".join([*title, _KEY, *sheet.notes, "", header, "-" * len(header), *body])
