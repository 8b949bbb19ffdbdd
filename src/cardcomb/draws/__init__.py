"""Draw tables: the chance of holding so many special cards, turn by turn."""

from cardcomb.draws.tables import DrawTable as DrawTable
from cardcomb.draws.tables import draw_table as draw_table
