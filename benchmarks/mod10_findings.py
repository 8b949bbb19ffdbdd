"""Print the tables of docs/mod10-findings.md: all of them, or those named as arguments.

It needs the `fast` extra, and takes about eight minutes of CPU in all.
"""

import sys

from cardcomb import Table, mod10
from cardcomb.mod10 import Checkpoint, LookAhead

SEED = 2011


def outcomes():
    summary = mod10.simulate(10_000_000, seed=SEED, progress=True)
    yield summary.table()
    rows = []
    for turn in (0, 100, 200, 400, 800):
        # Every game that has not ended by then, those that never will included.
        alive = mod10.Summary({r: n for r, n in summary.counts.items() if r.turns > turn})
        rows.append((turn, alive.games, *(alive.rate(end) for end in ("win", "loss", "timeout"))))
    ends = ["go on to win", "go on to lose", "time out"]
    yield Table(["after turn", "games", *ends], rows, formats=dict.fromkeys(ends, ".1%"))


def loops():
    rows = []
    for limit in (2000, 4000, 20_000):
        summary = mod10.simulate(10_000_000, seed=SEED, turn_limit=limit, progress=True)
        rows.append((limit, summary.wins, summary.losses, summary.timeouts))
    yield Table(["turn limit", "wins", "losses", "timeouts"], rows)


def _gone(piles, turn=7):
    return Checkpoint(turn=turn, piles_gone=piles)


def filters():
    candidates = {
        "keep all": None,
        **{f"{piles} gone at turn 7": _gone(piles) for piles in range(1, 6)},
        "3 gone at turn 37": _gone(3, 37),
        "stock of 30 at turn 37": Checkpoint(turn=37, stock=30),
        "2 gone at turn 7, 3 at 70": [_gone(2), _gone(3, 70)],
        "1 gone at turn 3, 2 at 6, 3 at 7": [_gone(1, 3), _gone(2, 6), _gone(3)],
    }
    for cost in (0, 15, 60):
        yield mod10.compare_filters(candidates, 3_000_000, seed=SEED, deal_cost=cost, progress=True)


def orders():
    yield mod10.compare_strategies(mod10.ORDERS, 5_000_000, seed=SEED, progress=True)


def longest_run(view, pickups):
    """Take the pick-up that allows the most further pick-ups at once."""

    def run(values):
        triples = [(values[:old] + values[old - 3 :], values[old : old - 3]) for old in range(3)]
        legal = [rest for taken, rest in triples if len(values) > 2 and sum(taken) % 10 == 0]
        return max((1 + run(rest) for rest in legal), default=0)

    return max(pickups, key=lambda pickup: run([mod10.value(card) for card in pickup.rest]))


def greed():
    yield mod10.compare_strategies(
        [mod10.ORDERS[0], longest_run], 100_000, seed=SEED, progress=True
    )


def lookahead():
    depths = [LookAhead(positions=n, guesses=0) for n in (1, 3, 10, 30, 100, 1000)]
    yield mod10.compare_strategies([mod10.ORDERS[0], *depths], 100_000, seed=SEED, progress=True)
    guessing = [LookAhead(guesses=n) for n in (0, 1, 8, 32)]
    yield mod10.compare_strategies(guessing, 50_000, seed=SEED, progress=True)


def combined():
    candidates = {"keep all": None, **{f"{n} gone at turn 7": _gone(n) for n in (1, 2, 3)}}
    options = {"strategy": LookAhead(), "deal_cost": 15, "progress": True}
    yield mod10.compare_filters(candidates, 50_000, seed=SEED, **options)


def bounds():
    rows = []
    for positions, limit in [(100, 2000), (1000, 2000), (10_000, 2000), (10_000, 20_000)]:
        found = mod10.winnable(
            500_000, seed=SEED, positions=positions, turn_limit=limit, progress=True
        )
        rows.append(
            (positions, limit, found.winnable, found.undecided, found.at_least(), found.at_most())
        )
    columns = ["positions", "turn limit", "winnable", "undecided", "at least", "at most"]
    yield Table(columns, rows, formats={"at least": ".2%", "at most": ".2%"})


STUDIES = {
    study.__name__: study
    for study in (outcomes, loops, filters, orders, greed, lookahead, combined, bounds)
}

if __name__ == "__main__":
    if unknown := set(sys.argv[1:]) - set(STUDIES):
        sys.exit(f"no study named {', '.join(sorted(unknown))}; choose from {', '.join(STUDIES)}")
    for name in sys.argv[1:] or STUDIES:
        for table in STUDIES[name]():
            print(table.to_markdown(), end="\n\n", flush=True)
