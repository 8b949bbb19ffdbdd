"""The compiled path gives just what the plain one does."""

from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from cardcomb import mod10
from cardcomb.mod10.compiled import search, tableau
from cardcomb.mod10.rules import VALUES

seeds = st.integers()
starts = st.integers(0, 10**14)
limits = st.integers(1, 300) | st.just(2000)
checkpoints = st.builds(
    mod10.Checkpoint,
    turn=st.integers(0, 80),
    piles_gone=st.integers(0, 2),
    stock=st.integers(0, 38),
)
keeps = st.lists(checkpoints, max_size=3)
AT_THE_LIMIT = [mod10.Checkpoint(turn=9, piles_gone=7)]


def same(function, *arguments, **options):
    plain, fast = (function(*arguments, compiled=on, **options) for on in (False, True))
    return list(plain) == list(fast) if function is mod10.results else plain == fast


@given(seeds, starts, st.sampled_from(mod10.ORDERS), keeps, limits)
@example(0, 0, mod10.ORDERS[0], AT_THE_LIMIT, 9)
@example(0, 0, mod10.ORDERS[0], [mod10.Checkpoint(turn=0, stock=38)], 9)
@example(0, 0, mod10.ORDERS[0], [mod10.Checkpoint(turn=7, stock=30)] * 2, 50)
def test_fixed_orders(seed, start, order, keep, limit):
    options = {"strategy": order, "keep": keep, "turn_limit": limit}
    assert same(mod10.results, 15, seed=seed, start=start, **options)


@pytest.mark.parametrize("order", mod10.ORDERS, ids=repr)
def test_whole_games_in_each_order(order):
    assert same(mod10.results, 250, seed=6, strategy=order)


@given(seeds, st.integers(1, 12), st.integers(0, 3), keeps, limits)
@example(1, 1000, 2, [], 2000)
def test_looking_ahead(seed, positions, guesses, keep, limit):
    strategy = mod10.LookAhead(positions=positions, guesses=guesses)
    assert same(mod10.results, 6, seed=seed, strategy=strategy, keep=keep, turn_limit=limit)


def test_whole_games_looking_ahead():
    assert same(mod10.results, 80, seed=8, strategy=mod10.LookAhead(positions=25, guesses=3))


@settings(max_examples=settings().max_examples // 2)
@given(seeds, starts, st.integers(1, 150), limits)
def test_searching(seed, start, positions, limit):
    assert same(mod10.winnable, 6, seed=seed, start=start, positions=positions, turn_limit=limit)


def test_a_position_is_searched_again_only_if_it_is_reached_earlier():
    tree = search.new_tree(5)
    tableau.lay_out(tree.rings, tree.marks, np.array(list(VALUES), np.uint8))
    filed = []
    for turn in (10, 10, 13, 7):
        tree.marks[tableau.TURN] = turn
        filed.append(search._file(tree, sum(filed) + 1, sum(filed), 3, 0))
    assert filed == [1, 0, 0, 1]


def test_positions_that_differ_in_one_byte_never_share_a_slot():
    tree = search.new_tree(1)
    tree.slots[1:] = 1  # Whatever its hash, node 2 has only slot 0 to go to.
    for byte in range(64):
        tree.packed[2] = np.arange(64) == byte
        assert search._slot(tree, 2) == 0


def test_summaries():
    assert same(mod10.simulate, 300, seed=1, keep=mod10.Checkpoint(piles_gone=1))


def test_calls_from_several_threads_at_once():
    def study(seed):
        looking = mod10.simulate(300, seed=seed, strategy=mod10.LookAhead(), compiled=True)
        return looking, mod10.simulate(50_000, seed=seed), mod10.winnable(500, seed=seed)

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(study, [1, 2] * 2)) == [study(1), study(2)] * 2


def test_a_subclass_is_played_as_it_is_written():
    class Contrary(mod10.Order):
        def __call__(self, view, pickups):
            return pickups[-1]

    contrary = mod10.simulate(50, seed=1, strategy=Contrary(1, 2, 3))
    assert contrary == mod10.simulate(50, seed=1, strategy=mod10.Order(3, 2, 1), compiled=True)


def test_so_is_a_subclass_of_a_filter():
    class Impatient(mod10.Checkpoint):
        def __call__(self, view):
            return view.turn < 3

    assert mod10.simulate(3000, keep=Impatient()).lengths("dropped") == {3: 3000}
