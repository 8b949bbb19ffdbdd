"""``cardcomb omaha``."""

import argparse

from cardcomb.cli.parsing import Parser, add_format
from cardcomb.omaha import comparison, ledger, ledger_inputs, threshold_table, true_counts
from cardcomb.omaha.published import PLAYERS
from cardcomb.omaha.recipes import CASES
from cardcomb.results.formats import FOR_MACHINES
from cardcomb.results.tables import Table

_REPORT = ["ledger", *map(str, CASES), "true"]


def parser() -> Parser:
    command = Parser(
        prog="cardcomb omaha",
        description="Compute the 29 counts of Alspach's Omaha analysis and check them against "
        "print; then show each case by threshold: printed, corrected and true.",
    )
    command.add_argument(
        "--table",
        choices=[*_REPORT, "inputs"],
        help="show one table (default: all but the inputs; the ledger for CSV and JSON)",
    )
    command.add_argument("--corrected", action="store_true", help="leave out the four slips")
    command.add_argument(
        "--players",
        type=int,
        default=PLAYERS,
        metavar="N",
        help="rework the corrected ledger for 2 to 11 players (default: 10)",
    )
    command.add_argument("--exact", action="store_true", help="write every number in full")
    add_format(command)
    return command


def run(args: argparse.Namespace) -> None:
    one_table = args.table or ("ledger" if args.format in FOR_MACHINES else None)
    tables = [_table(name, args) for name in ([one_table] if one_table else _REPORT)]
    print("\n\n\n".join(table.render(args.format, exact=args.exact or None) for table in tables))


def _table(name: str, args: argparse.Namespace) -> Table:
    corrected = args.corrected or args.players != PLAYERS
    if name == "ledger":
        return ledger(corrected=corrected, players=args.players).table()
    if name == "inputs":
        return ledger_inputs()
    if name == "true":
        return true_counts(players=args.players)
    if corrected:
        return threshold_table(int(name), corrected=True, players=args.players)
    return comparison(int(name))
