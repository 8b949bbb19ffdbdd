"""Several threads at once, with cold caches, get the answers of one thread."""

import subprocess
import sys

SCRIPT = """
import sys
from concurrent.futures import ThreadPoolExecutor
import cardcomb as c

def hand():
    return c.bridge.deal()[0]

work = [
    lambda: c.hypergeometric.ppf(0.9, total=10**4, special=4000, draws=2000),
    lambda: c.distribution(c.bridge.points(hand())).variance,
    lambda: c.probability(c.bridge.balanced(hand())),
    lambda: c.omaha.ledger()[41].value,
    lambda: c.poker.Jackpot(minimum="AAATT", board_cards=3).probability(players=9),
    lambda: c.decklist.parse("4 Opt\\nSB: 2 Negate"),
    lambda: c.draw_table(total=60, special=4).to_csv(),
    lambda: c.mod10.simulate(games=100, seed=1).report(),
]
threads = int(sys.argv[1])
sys.setswitchinterval(1e-5)
with ThreadPoolExecutor(threads) as pool:
    print(list(pool.map(lambda ask: ask(), [ask for ask in work for _ in range(3)])))
"""


def answers(threads):
    done = subprocess.run([sys.executable, "-c", SCRIPT, threads], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


def test_threads_agree_with_one():
    assert answers("24") == answers("1")
