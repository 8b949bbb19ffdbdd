import multiprocessing
import subprocess
import sys
import threading
from concurrent.futures import Executor, Future, ProcessPoolExecutor, ThreadPoolExecutor
from itertools import islice

import pytest

from cardcomb import mod10
from cardcomb.errors import TooLargeError
from cardcomb.mod10 import engines, runs


def test_the_figures_of_the_game():
    # Millions of games by an independent program: 2.33% won and 0.38% timed out, with mean
    # lengths of 322 and 137.5 turns.
    summary = mod10.simulate(400_000, seed=1)
    assert 0.0233 in summary.rate("win", confidence=0.999)
    assert 0.0038 in summary.rate("timeout", confidence=0.999)
    assert 322 in summary.mean_turns("win", confidence=0.999)
    assert 137.5 in summary.mean_turns("loss", confidence=0.999)


def test_game_n_is_played_on_deck_n():
    expected = [mod10.play(mod10.deck(seed=9, game=game)) for game in range(5, 25)]
    assert list(mod10.results(20, seed=9, start=5)) == expected
    assert mod10.simulate(20, seed=9, start=5) == mod10.Summary(expected)


@pytest.mark.parametrize("workers", [1, 2, 7])
@pytest.mark.parametrize("seconds", [0, 1e-4, 1e-3])
def test_neither_workers_nor_batches_change_the_games(monkeypatch, workers, seconds):
    expected = list(mod10.results(1001, seed=2, compiled=True))
    monkeypatch.setattr(runs, "_BATCH_SECONDS", seconds)
    assert list(mod10.results(1001, seed=2, workers=workers, compiled=True)) == expected


def test_no_seed_means_new_decks():
    assert list(mod10.results(20)) != list(mod10.results(20))


def test_no_games():
    assert mod10.simulate(0, compiled=True) == mod10.simulate(0) == mod10.Summary()


def spawning(workers):
    return ProcessPoolExecutor(workers, mp_context=multiprocessing.get_context("spawn"))


@pytest.mark.parametrize("pool", [ThreadPoolExecutor, spawning])
def test_an_executor_plays_the_same_games_even_with_lambdas(monkeypatch, pool):
    monkeypatch.setattr(runs, "_SENT_BATCH_SECONDS", 0.01)
    own = {
        "strategy": lambda view, pickups: pickups[-1],
        "keep": lambda view: view.turn != 7 or view.piles_gone >= 1,
    }
    built_in = {"strategy": mod10.Order(3, 2, 1), "keep": mod10.Checkpoint(piles_gone=1)}
    expected = list(mod10.results(100, seed=1, **built_in))
    with pool(2) as executor:
        assert list(mod10.results(100, seed=1, executor=executor, **own)) == expected
        bounds = mod10.winnable(10, seed=1, executor=executor, compiled=False)
        assert bounds == mod10.winnable(10, seed=1)
        with pytest.raises(ZeroDivisionError):
            mod10.simulate(50, keep=lambda view: 1 / 0, executor=executor)


def test_a_filter_that_cannot_travel_is_refused_at_once():
    lock = threading.Lock()
    with spawning(1) as executor, pytest.raises(TypeError, match="cannot be sent"):
        mod10.simulate(10, keep=lambda view: not lock.locked(), executor=executor)


class Stalling(Executor):
    """Plays its first batch, and leaves the others waiting."""

    def __init__(self):
        self.futures = []

    def submit(self, task, *arguments):
        self.futures.append(Future())
        if len(self.futures) == 1:
            self.futures[0].set_result(task(*arguments))
        return self.futures[-1]


def test_few_batches_wait_at_a_time_and_they_are_cancelled_when_the_reader_stops():
    executor = Stalling()
    assert len(list(islice(mod10.results(10**14, executor=executor, workers=3), 5))) == 5
    assert [future.cancelled() for future in executor.futures] == [False] + [True] * 5


def run_python(code):
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    return done.stdout


def test_a_small_run_loads_nothing_heavy():
    code = (
        "import sys; from cardcomb import mod10; mod10.simulate(100).report();"
        "print({'numba', 'numpy', 'sympy', 'matplotlib', 'tqdm'} & set(sys.modules))"
    )
    assert run_python(code) == "set()\n"


def test_everything_works_without_the_extra():
    study = (
        "mod10.simulate(50, seed=1), mod10.winnable(5, seed=1),"
        "mod10.compare_strategies([mod10.LookAhead(positions=3), *mod10.ORDERS], 9, seed=1)"
    )
    code = (
        "import sys; sys.modules['numba'] = sys.modules['numpy'] = None;"
        "from cardcomb import mod10; from cardcomb.mod10 import runs; runs._WORTH_COMPILING = 0;"
        f"print(({study}))"
    )
    assert run_python(code) == f"{eval(study)}\n"


def test_without_the_extra_a_long_run_says_how_to_get_it(monkeypatch):
    for module in (engines, runs):
        monkeypatch.setattr(module, "kernels", lambda: None)
    with pytest.warns(RuntimeWarning, match=r"\[fast\]") as caught:
        assert str(next(mod10.results(10**6, seed=1))) == "Loss 139"
    assert [warning.filename for warning in caught] == [__file__]
    with pytest.raises(ImportError, match=r"\[fast\]"):
        mod10.simulate(1, compiled=True)


@pytest.mark.parametrize("function", [mod10.simulate, mod10.results, mod10.winnable])
@pytest.mark.parametrize(
    ("options", "error"),
    [
        ({"games": -1}, ValueError),
        ({"games": 1e5}, TypeError),
        ({"games": 10**30}, TooLargeError),
        ({"seed": "1"}, TypeError),
        ({"start": -1}, ValueError),
        ({"workers": 0}, ValueError),
        ({"workers": 10**9}, TooLargeError),
        ({"executor": ThreadPoolExecutor}, TypeError),
        ({"compiled": "no"}, TypeError),
        ({"progress": "no"}, TypeError),
    ],
)
def test_bad_input_is_refused_by_name(function, options, error):
    with pytest.raises(error, match=next(iter(options))):
        function(**{"games": 1, **options})


def test_a_function_of_the_users_cannot_be_compiled():
    with pytest.raises(ValueError, match="plain Python"):
        mod10.simulate(1, keep=lambda view: True, compiled=True)
