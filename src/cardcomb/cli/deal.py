"""``cardcomb deal``: draw tables, with the flags of Eric Raymond's ``deal``."""

import argparse
import sys
from decimal import Decimal, InvalidOperation

from cardcomb.arguments import shown, size
from cardcomb.cli.parsing import Parser, add_format
from cardcomb.counting.binomials import binomial
from cardcomb.draws.probes import log_gamma, steps, table_steps
from cardcomb.draws.tables import draw_table
from cardcomb.hypergeometric import pmf
from cardcomb.results import decimals
from cardcomb.results.plots import require_matplotlib, save

_USAGE = """%(prog)s [options] special total
       %(prog)s -B n k
       %(prog)s -G x
       %(prog)s -H i k M N"""
_GAMMA_PLACES = 15


class _DealParser(Parser):
    """Takes flags between the numbers too, as getopt does for ``deal``."""

    parse_args = Parser.parse_intermixed_args


def parser() -> Parser:
    """The command's arguments. ``-h`` means no headers, as it does in ``deal``."""
    command = _DealParser(
        prog="cardcomb deal",
        usage=_USAGE,
        description="Print the chance of having drawn each number of special cards, turn by turn.",
        epilog="example: cardcomb deal -g 4 60 (4 copies in 60 cards, so many or more)",
        add_help=False,
    )
    add = command.add_argument
    add(
        "numbers",
        nargs="*",
        metavar="special total",
        help="how many cards are special, and how many the deck holds",
    )
    add("--help", action="help", help="show this help and exit")
    add(
        "-b",
        "--hand",
        type=int,
        default=7,
        metavar="N",
        help="cards in the opening hand (default: 7)",
    )
    add(
        "-t",
        "--draws",
        type=int,
        default=20,
        metavar="N",
        help="draws after the opening hand, until the deck runs out (default: 20)",
    )
    add("-c", "--columns", type=int, metavar="N", help="columns, from 0 (default: special + 1)")
    add("-g", "-q", "--at-least", action="store_true", help="the chance of each number or more")
    add("-w", "--wide", action="store_true", help="leave room for 100 even if no cell needs it")
    add("-h", "--no-headers", action="store_true", help="leave out the title, legend and header")
    add("-v", "--verbose", action="store_true", help="write the working to standard error")
    precision = command.add_mutually_exclusive_group().add_argument
    precision("--digits", type=int, metavar="N", help="round to N decimal places")
    precision("--exact", action="store_true", help="print fractions, as CSV and JSON do by default")
    add_format(command)
    add("--plot", metavar="FILE", help="also save a plot (.png, .svg, .pdf); needs the plot extra")
    group = command.add_argument_group("one number in place of a table")
    probe = group.add_mutually_exclusive_group().add_argument
    for letter, summary in (
        ("B", "the binomial coefficient, n choose k"),
        ("G", "the natural log of the gamma function at x"),
        ("H", "the chance of exactly i special cards among k drawn, with M special in N"),
    ):
        probe(f"-{letter}", dest="probe", action="store_const", const=letter, help=summary)
    return command


def run(args: argparse.Namespace) -> None:
    """Print the table, or the one number asked for."""
    if args.probe is None:
        _print_table(args)
        return
    if args.plot is not None or args.format != "text":
        raise ValueError(f"-{args.probe} prints one number; --plot and --format are for tables")
    print({"B": _binomial, "G": _log_gamma, "H": _chance}[args.probe](args))


def _print_table(args: argparse.Namespace) -> None:
    special, total = _integers(args, "special", "total")
    if args.plot is not None:
        require_matplotlib()
    table = draw_table(
        total=total,
        special=special,
        hand=args.hand,
        draws=args.draws,
        at_least=args.at_least,
        columns=args.columns,
        digits=args.digits or 0,
    )
    if args.verbose:
        for line in table_steps(table):
            print(line, file=sys.stderr)
    if args.plot is not None:
        save(table.plot, args.plot)
    exact = args.exact or (None if args.digits is None else False)
    print(table.render(args.format, exact=exact, headers=not args.no_headers, wide=args.wide))


def _binomial(args: argparse.Namespace) -> str:
    return decimals.digits(binomial(*_integers(args, "n", "k")))


def _log_gamma(args: argparse.Namespace) -> str:
    (word,) = _words(args, "x")
    if args.exact:
        raise ValueError("-G has no exact fraction; ask for more places with --digits")
    try:
        x = Decimal(word)
    except InvalidOperation:
        raise ValueError(f"x must be a number, not {shown(word)}") from None
    return log_gamma(x, _GAMMA_PLACES if args.digits is None else size("digits", args.digits))


def _chance(args: argparse.Namespace) -> str:
    count, draws, special, total = _integers(args, "i", "k", "M", "N")
    chance = pmf(count, total=total, special=special, draws=draws)
    if args.verbose:
        print(steps(count, total=total, special=special, draws=draws), file=sys.stderr)
    if args.digits is not None:
        return f"{chance:.{size('digits', args.digits)}f}"
    return str(chance) if args.exact else repr(chance)


def _words(args: argparse.Namespace, *names: str) -> list[str]:
    words: list[str] = args.numbers
    if len(words) != len(names):
        flag = f"-{args.probe} " if args.probe else ""
        raise ValueError(
            f"expected {flag}{' '.join(names)}, but got {len(words)} "
            f"number{'s' * (len(words) != 1)} (see cardcomb deal --help)"
        )
    return words


def _integers(args: argparse.Namespace, *names: str) -> list[int]:
    numbers = []
    for name, word in zip(names, _words(args, *names), strict=True):
        try:
            numbers.append(int(word))
        except ValueError:
            raise ValueError(f"{name} must be a whole number, not {shown(word)}") from None
    return numbers
