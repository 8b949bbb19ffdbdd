"""``cardcomb mod10``: the two programs of Mike Craig's study, as two subcommands."""

import argparse
import sys
import warnings
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager

from cardcomb.cli.parsing import Parser
from cardcomb.files import replacing
from cardcomb.mod10.filters import Checkpoint, pile_count
from cardcomb.mod10.players import Player
from cardcomb.mod10.reading import analyze
from cardcomb.mod10.rules import TURN_LIMIT
from cardcomb.mod10.runs import Run
from cardcomb.mod10.simulation import transcript
from cardcomb.mod10.strategies import ORDERS, LookAhead, Strategy
from cardcomb.results import plots

_STRATEGIES: dict[str, Strategy] = {
    **{f"{order.first}{order.second}{order.third}": order for order in ORDERS},
    "lookahead": LookAhead(),
}
_PLOT = "plot.png"


def parser() -> Parser:
    """The flags of the original's two programs, and a few more."""
    root = Parser(prog="cardcomb mod10", description="Simulate and analyze the Mod10 solitaire.")
    actions = root.add_subparsers(dest="action", required=True, metavar="{simulate,analyze}")

    about = "play games, and print 'Win N', 'Loss N' or 'Timeout' for each"
    add = actions.add_parser("simulate", help=about, description=_sentence(about)).add_argument
    add("-n", "--ngames", type=int, default=1, metavar="N", help="games to play (default: 1)")
    add(
        "-f",
        "--filter",
        action="store_true",
        help="drop a game, as 'Timeout', if too few piles are gone at turn 7",
    )
    add(
        "--threshold",
        type=int,
        metavar="PILES",
        help="piles that the filter wants gone, 0 to 7 (default: 1); implies --filter",
    )
    add("-o", "--outfile", metavar="FILE", help="write here, and only if the run succeeds")
    add("-v", "--verbose", action="store_true", help="print the stock and piles before each turn")
    add("--seed", type=int, help="any integer; the same seed gives the same games")
    add(
        "--strategy",
        choices=list(_STRATEGIES),
        default="123",
        type=str.lower,
        help="the order in which to prefer triples of 1, 2 and 3 newest cards, or a search "
        "ahead with a memory of the stock (default: 123, the original's)",
    )
    add("--workers", type=int, metavar="N", help="most cores to use (default: all)")

    about = "read result lines, and print statistics of the games"
    add = actions.add_parser("analyze", help=about, description=_sentence(about)).add_argument
    add("-i", "--infile", metavar="FILE", help="read this file (default: standard input)")
    add("-o", "--outfile", metavar="FILE", help="write here, and only if the run succeeds")
    add("-p", "--plots", action="store_true", help=f"plot wins and losses by length, in {_PLOT}")
    add("--intervals", action="store_true", help="add a 95%% interval for each fraction")
    return root


def run(args: argparse.Namespace) -> None:
    """Run the chosen subcommand."""
    with warnings.catch_warnings(), _output(args.outfile) as write:
        warnings.showwarning = _show_warning
        (_simulate if args.action == "simulate" else _analyze)(args, write)


def _simulate(args: argparse.Namespace, write: Callable[[str], object]) -> None:
    threshold = args.filter if args.threshold is None else args.threshold
    keep = Checkpoint(piles_gone=pile_count("--threshold", int(threshold))) if threshold else None
    player = Player.of(_STRATEGIES[args.strategy], keep, TURN_LIMIT)
    # A bar would be torn up by results that scroll past on the same terminal.
    progress = args.outfile not in (None, "-") or not sys.stdout.isatty()
    games = Run.of(args.ngames, args.seed, 0, args.workers, None, None, progress)
    with closing(transcript(games, player, args.verbose)) as blocks:
        for block in blocks:
            write(block)


def _analyze(args: argparse.Namespace, write: Callable[[str], object]) -> None:
    if args.plots:
        plots.require_matplotlib()  # before the results are used up
    piped = args.infile in (None, "-")
    if piped and sys.stdin is None:
        raise ValueError("standard input is closed; name a file of results with -i")
    if piped and sys.stdin.isatty():
        print("cardcomb mod10: reading results from the keyboard; -i reads a file", file=sys.stderr)
    source = getattr(sys.stdin, "buffer", sys.stdin) if piped else args.infile
    summary = analyze(source, progress=True)
    write(summary.report(intervals=args.intervals) + "\n")
    if args.plots:
        plots.save(summary.plot, _PLOT)


@contextmanager
def _output(path: str | None) -> Iterator[Callable[[str], object]]:
    if path is None or path == "-":
        yield lambda block: print(block, end="", flush=True)
    else:
        with replacing(path) as file:
            yield lambda block: file.write(block.encode())


def _show_warning(message: Warning | str, *_: object, **__: object) -> None:
    print(f"cardcomb mod10: {message}", file=sys.stderr)


def _sentence(about: str) -> str:
    return f"{about[0].upper()}{about[1:]}."
