"""The room left in every column, packed into one integer.

Each column has a field with a spare *guard* bit on top, which is kept set. One subtraction then
deals a split to all the columns, and a guard is lost exactly if its column was overfilled. The
last field is the *stock*: the cards that go to no column that still matters.
"""

from collections.abc import Iterable, Sequence


class Rooms:
    """The fields for some columns and the stock."""

    def __init__(self, columns: int, size: int) -> None:
        self.width = size.bit_length() + 1
        self.full = (1 << self.width - 1) - 1
        """A mask for the lowest field, without its guard."""
        self.places = range(0, (columns + 1) * self.width, self.width)
        self.guards = (
            ((1 << (columns + 1) * self.width) - 1) // (2 * self.full + 1) * (self.full + 1)
        )
        self.steps = (columns + 1) * (1 + self.guards.bit_length() // 2000)
        """The cost of packing or unpacking one state."""

    def packed(self, rooms: Iterable[int]) -> int:
        """One integer for the room in each column, and then the stock."""
        return sum((room << at for room, at in zip(rooms, self.places, strict=True)), self.guards)

    def unpacked(self, packed: int) -> list[int]:
        """The room in each column, and then the stock."""
        full = self.full
        return [packed >> at & full for at in self.places]

    def most(self, states: Sequence[int]) -> list[int]:
        """The most room that any of the states has in each field."""
        full = self.full
        return [max([packed >> at & full for packed in states]) for at in self.places]
