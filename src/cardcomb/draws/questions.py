"""The checked arguments of a draw table, and the limits on its size."""

from typing import NamedTuple

from cardcomb.arguments import shown
from cardcomb.counting.limits import LOG_10, check_digits, log_binomial
from cardcomb.errors import TooLargeError

_MOST_CELLS = 250_000


class Question(NamedTuple):
    """The arguments of ``draw_table``, with ``draws`` cut short where the deck runs out."""

    total: int
    special: int
    hand: int
    draws: int
    at_least: bool
    columns: int
    digits: int
    name: str

    @property
    def cells(self) -> int:
        """The number of chances in the table."""
        return (self.draws + 1) * self.columns

    @property
    def possible_cells(self) -> int:
        """A bound on the number of them that are not zero."""
        return (self.draws + 1) * min(self.columns, self.special + 1, self.hand + self.draws + 1)

    @property
    def hand_digits(self) -> float:
        """The digits in the largest number of hands of any row."""
        seen = min(max(self.total // 2, self.hand), self.hand + self.draws)
        return log_binomial(self.total, seen) / LOG_10

    def check(self) -> None:
        """Refuse a table that cannot be dealt, or that is too large to print."""
        for what, cards in (("special cards", self.special), ("opening hand", self.hand)):
            if cards > self.total:
                raise ValueError(
                    f"the {what} ({shown(cards)}) cannot be more than "
                    f"the deck's total ({shown(self.total)})"
                )
        if self.cells > _MOST_CELLS:
            raise TooLargeError(
                f"the table would have {shown(self.cells)} cells, and the limit is "
                f"{_MOST_CELLS:,}; ask for fewer columns or draws"
            )
        # The law is symmetric in the special cards and the cards seen, so the smaller one counts.
        each = min(self.hand_digits, log_binomial(self.total, self.special) / LOG_10)
        check_digits(self.possible_cells * each, "the table")
        check_digits(self.cells * self.digits, "the table")
