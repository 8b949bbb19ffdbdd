"""Check the jackpot counters against `Jackpot.pays`, for every game and house rule.

1. Two players, hold'em and short deck: every deal is counted, and the counts must be equal.
2. The fullest table of every game: a seeded simulation over only the boards that can pay, with a
   sample of its deals put to `pays` itself.
"""

import argparse
from collections import Counter
from dataclasses import replace
from itertools import product

from cardcomb import Table
from cardcomb.poker import Jackpot
from jackpot_referee import heads_up, simulate

# Among a hundred honest trials, one strays this far about once in 1,500 runs.
MOST_STANDARD_ERRORS = 4.5

LOWEST = {"holdem": "22233", "short deck": "6666"} | dict.fromkeys(
    ("omaha", "omaha5", "omaha6"), "2222"
)
THRESHOLDS = {
    "holdem": [
        *[(least, None) for least in ("22233", "555AA", "JJJ22", "AAATT", "2222", "9999", "SF")],
        *[("22233", "88877"), ("TTT99", "AAAKK"), ("AAAJJ", "2222"), ("5555", "JJJJ")],
        ("KKK22", "SF"),
    ],
    "short deck": [("6666", None), ("JJJJ", None), ("SF", None), ("7777", "KKKK"), ("TTTT", "SF")],
}


def every_house(game):
    """The lowest minimum under each set of house rules that makes a difference in the game."""
    for board_cards, used, quads, full_house in product(
        (5, 4, 3),
        (2,) if game.startswith("omaha") else (2, 1, 0),
        (True, False),
        (False, True) if game == "holdem" else (False,),
    ):
        yield Jackpot(
            game=game,
            minimum=LOWEST[game],
            hole_cards_used=used,
            quads_need_pocket_pair=quads,
            full_house_needs_pocket_pair=full_house,
            board_cards=board_cards,
        )


def trials(game):
    """Each set of house rules at the fullest table, then higher thresholds at a smaller one."""
    for jackpot in every_house(game):
        yield jackpot, jackpot.max_players
    yield Jackpot(game=game, minimum="8888", beaten_by="QQQQ"), 6
    yield Jackpot(game=game, minimum="TTTT", beaten_by="SF", quads_need_pocket_pair=False), 7


def compare_heads_up(game):
    """Compare the two-player counts, split by what loses to what. Return the rules compared."""
    compared = 0
    for jackpot, (minimum, beaten_by) in product(every_house(game), THRESHOLDS.get(game, ())):
        rules = replace(jackpot, minimum=minimum, beaten_by=beaten_by)
        counts, hits = heads_up(rules), rules.semi_deals(players=2)
        deals = hits / rules.probability(players=2)
        assert hits == counts.total(), rules
        assert Counter({beat: p * deals for beat, p in rules.split(2).items()}) == counts, rules
        compared += 1
    return compared


def main():
    command = argparse.ArgumentParser(description=__doc__)
    command.add_argument("--deals", type=int, default=2_000_000, help="deals for each trial")
    command.add_argument("--seed", type=int, default=1)
    args = command.parse_args()

    rows, count = [], 0
    for game in LOWEST:
        equal, errors, margins = compare_heads_up(game), [], []
        for jackpot, players in trials(game):
            count += 1
            exact = float(jackpot.probability(players))
            guess = simulate(jackpot, players, args.deals, seed=(args.seed, count), replays=15)
            standard_error = (guess.high - guess.low) / 2 / 1.96
            errors.append((guess.value - exact) / standard_error)
            margins.append(standard_error / exact)
            assert abs(errors[-1]) < MOST_STANDARD_ERRORS, (jackpot, players, exact, guess)
        spread = (sum(error**2 for error in errors) / len(errors)) ** 0.5
        rows.append((game, equal, len(errors), max(margins), spread, max(map(abs, errors))))
    columns = ("game", "equal counts", "simulations", "widest error", "rms z", "largest z")
    print(
        Table(
            columns,
            rows,
            title="The counters against the rules",
            notes=[
                f"Each simulation has {args.deals:,} deals. Its z is its distance from the exact "
                "figure in standard errors, so the rms should be near 1."
            ],
            formats={"widest error": ".1%", "rms z": ".2f", "largest z": ".2f"},
        )
    )


if __name__ == "__main__":
    main()
