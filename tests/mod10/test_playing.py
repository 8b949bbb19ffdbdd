import pickle
from dataclasses import astuple

import pytest
from hypothesis import given
from hypothesis import strategies as st

import mod10_reference as reference
from cardcomb import mod10
from cardcomb.cards import DECK
from cardcomb.errors import TooLargeError

WIN_67 = reference.RECORDED[0][0]
LOOP = reference.RECORDED[-1][0]

checkpoints = st.tuples(st.integers(0, 60), st.integers(0, 3), st.integers(0, 36))


@pytest.mark.parametrize(("cards", "line"), reference.RECORDED)
def test_the_games_of_the_original_program(cards, line):
    assert str(mod10.play(cards)) == line


@given(
    st.integers(0, 10**6),
    st.sampled_from(mod10.ORDERS),
    st.lists(checkpoints, max_size=2),
    st.integers(1, 100) | st.just(2000),
)
def test_agrees_with_an_independent_player(game, order, stops, limit):
    cards = mod10.deck(seed=0, game=game)
    keep = [mod10.Checkpoint(turn=t, piles_gone=gone, stock=stock) for t, gone, stock in stops]
    result = mod10.play(cards, strategy=order, keep=keep, turn_limit=limit)
    assert astuple(result) == reference.play(cards, astuple(order), stops, limit)


def test_a_win_or_a_loss_at_the_limit_counts():
    assert mod10.play(WIN_67, turn_limit=67) == mod10.Result("win", 67)
    assert mod10.play(WIN_67, turn_limit=66) == mod10.Result("timeout", 66)
    assert str(mod10.play(reference.RECORDED[12][0], turn_limit=142)) == "Loss 142"


def test_the_shortest_game():
    # Every pile is three ten-valued cards, or two and a partner that makes them up.
    hands = ["Tc Td Th", "Ts Jc Jd", "Jh Js Qc", "Qd Qh Qs", "Kc Kd Kh", "Ac 2c 7c", "Ad 2d 7d"]
    top = [hand.split()[row] for row in range(3) for hand in hands]
    cards = top + [str(card) for card in DECK if str(card) not in top]
    assert str(mod10.play(cards, keep=mod10.Checkpoint(piles_gone=7))) == "Win 7"


def test_a_dropped_game_is_not_a_timeout_though_it_is_written_as_one():
    dropped, looped = mod10.play(LOOP, keep=mod10.Checkpoint(piles_gone=7)), mod10.play(LOOP)
    assert (dropped, looped) == (mod10.Result("dropped", 7), mod10.Result("timeout", 2000))
    assert str(dropped) == str(looped) == "Timeout"


def test_a_checkpoint_accepts_its_own_figures_and_looks_only_at_its_turn():
    # After one turn, the first pile is gone and the stock has 39 cards.
    def lasts(checkpoint):
        return mod10.play(WIN_67, keep=lambda view: checkpoint(view)).turns

    assert lasts(mod10.Checkpoint(turn=1, piles_gone=1, stock=39)) == 67
    assert lasts(mod10.Checkpoint(turn=1, stock=40)) == 1
    assert lasts(mod10.Checkpoint(turn=1, piles_gone=2)) == 1


def test_the_trace_has_the_layout_of_the_original():
    states = mod10.trace(WIN_67).split("\n\n")
    assert states[0].split("\n") == [
        " n: 0",
        " d: " + " ".join(reversed(WIN_67[15:])),
        "*0: Kc As 9d",
        " 1: 4c Td",
        " 2: 6h Js",
        " 3: Qs 6d",
        " 4: 3s Ac",
        " 5: 2h Qh",
        " 6: 3h 2c",
    ]
    assert states[1].split("\n")[1].startswith(" d: Kc As 9d 7c 7d")
    assert states[1].split("\n")[2:4] == [" 0: ", "*1: 4c Td Kh"]
    assert states[67].startswith(" n: 67\n")
    assert states[68:] == ["Win 67", "\n"]


@pytest.mark.parametrize(
    ("options", "turns"), [({"keep": mod10.Checkpoint(piles_gone=7)}, 7), ({"turn_limit": 9}, 9)]
)
def test_the_trace_shows_the_position_at_which_a_game_stops(options, turns):
    lines = mod10.trace(LOOP, **options).splitlines()
    assert [line for line in lines if " n:" in line] == [f" n: {n}" for n in range(turns + 1)]
    assert lines[-3] == "Timeout"


def test_a_deck_may_be_written_in_any_notation():
    assert str(mod10.play(", ".join(WIN_67).replace("T", "10").lower())) == "Win 67"
    assert str(mod10.play(iter(WIN_67))) == "Win 67"


@pytest.mark.parametrize(
    ("call", "error", "words"),
    [
        (lambda: mod10.play(WIN_67[:-1]), ValueError, "not 51; missing: 7c$"),
        (lambda: mod10.play([]), ValueError, "not 0"),
        (lambda: mod10.play([*WIN_67[:-1], "Kc"]), ValueError, "Kc is repeated"),
        (lambda: mod10.play(set(WIN_67)), TypeError, "in order"),
        (lambda: mod10.play(None), TypeError, "cards"),
        (lambda: mod10.play(WIN_67, strategy="lookahead"), TypeError, "strategy"),
        (lambda: mod10.play(WIN_67, strategy=mod10.LookAhead), TypeError, r"LookAhead\(\)"),
        (lambda: mod10.play(WIN_67, keep=1), TypeError, "Checkpoint"),
        (lambda: mod10.play(WIN_67, keep=lambda view: None), TypeError, "True or False"),
        (lambda: mod10.play(LOOP, strategy=lambda view, _: None), ValueError, "may not decline"),
        (lambda: mod10.play(WIN_67, turn_limit=0), ValueError, "turn_limit"),
        (lambda: mod10.play(WIN_67, turn_limit=10**9), TooLargeError, "turn_limit"),
        (lambda: mod10.Order(1, 1, 2), ValueError, "once each"),
        (lambda: mod10.Order(1.0, 2, 3), TypeError, "first"),
        (lambda: mod10.LookAhead(positions=0), ValueError, "positions"),
        (lambda: mod10.LookAhead(positions=10**9), TooLargeError, "positions"),
        (lambda: mod10.LookAhead(guesses=10**9), TooLargeError, "guesses"),
        (lambda: mod10.Checkpoint(piles_gone=8), ValueError, "0 to 7"),
        (lambda: mod10.Checkpoint(stock=53), ValueError, "0 to 52"),
        (lambda: mod10.Checkpoint(turn=-1), ValueError, "turn"),
        (lambda: mod10.Result("won", 7), ValueError, "did you mean 'win'"),
        (lambda: mod10.Result("win", None), TypeError, "turns"),
        (lambda: mod10.Result("unfinished", 7), ValueError, "None"),
        (lambda: mod10.Bounds(1, -1, 0), ValueError, "unwinnable"),
        (lambda: mod10.Bounds(0, 0, 0), ValueError, "number of decks"),
        (lambda: mod10.value("As Ks"), ValueError, "one card"),
    ],
)
def test_bad_input_is_refused_by_name(call, error, words):
    with pytest.raises(error, match=words):
        call()


@pytest.mark.parametrize(
    "value",
    [
        mod10.Result("win", 67),
        mod10.Order(2, 3, 1),
        mod10.LookAhead(positions=5),
        mod10.Checkpoint(turn=37, stock=9),
        mod10.Solution(True, (1, 3)),
        mod10.Bounds(1, 2, 3),
    ],
    ids=repr,
)
def test_values_pickle_hash_and_read_back(value):
    assert {pickle.loads(pickle.dumps(value)), eval(repr(value), vars(mod10))} == {value}
