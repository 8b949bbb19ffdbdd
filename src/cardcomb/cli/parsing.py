"""What the commands' argument parsers share."""

import argparse
from typing import NoReturn

from cardcomb.results.formats import FORMATS


class Parser(argparse.ArgumentParser):
    """A parser whose errors are one line."""

    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {' '.join(message.split())} (see {self.prog} --help)\n")


def add_format(parser: argparse.ArgumentParser) -> None:
    """Add ``--format``, for a command that prints a table."""
    parser.add_argument(
        "--format",
        choices=list(FORMATS),
        default="text",
        type=str.lower,
        help="how to write the table (default: text)",
    )
