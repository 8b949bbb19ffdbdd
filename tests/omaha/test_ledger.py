"""Expected values are from the section "Non-Multiple Types" of Alspach's Omaha note."""

import pickle
from fractions import Fraction
from math import comb, factorial

import pytest
import sympy

from cardcomb import omaha
from cardcomb.omaha import boards, steps

PRINTED = {
    17: 8102647245440680097195556776250000000,
    18: 717842502364622821456970700000000,
    19: 1435685004729245642913941400000000,
    20: 34456440113501895429934593600000000,
    21: 8031580837706582437871316676950000000,
    22: 72923825208966120874760010986250000000,
    23: 6460582521281605393112736300000000,
    24: 12921165042563210786225472600000000,
    25: 310107961021517058869411342400000000,
    26: 72284227539359241940841850092550000000,
    27: 14584765041793224174952002197250000000,
    28: 787875917229464072330821500000,
    29: 37818044027014275471879432000000,
    30: 1588357849134599569818936144000000,
    31: 1292116504256321078622547260000000,
    32: 1214904664367833599534126753000000,
    33: 2546414964485627881773215088000000,
    34: 632938299931096356051413919360000000,
    35: 632900481887069341775942039928000000,
    36: 8075728151602006741390920375000000,
    37: 8000092063547978190447161511000000,
    38: 16113638259176999207309961318000000,
    39: 387634951276896323586764178000000000,
    40: 387521497144815280760348539704000000,
    41: 12493160602010112248091363201205500000,
    42: 21909558151671598982816785522980000000,
    43: 2763693634103797862609337195000000,
    44: 132657294436982297405248185360000000,
    45: 21641479869163530590143679815065000000,
}
# His recipes without the four slips, worked separately.
CORRECTED = {
    33: 2391991284708652923596374074000000,
    34: 62021592204303411773882268480000000,
    35: 61983774160276397498410389048000000,
    41: 13635145289639806193748314020693500000,
    45: 21638716175529426792281070477870000000,
}


def values(ledger):
    return {label: step.value for label, step in ledger.items()}


def test_all_29_counts_equal_print():
    assert list(omaha.ledger()) == list(range(17, 46))
    assert values(omaha.ledger()) == PRINTED
    assert {step.label: step.printed for step in omaha.ledger().values()} == PRINTED
    assert {type(value) for value in values(omaha.ledger()).values()} == {int}


def test_correcting_changes_five():
    assert values(omaha.ledger(corrected=True)) == PRINTED | CORRECTED
    assert str(omaha.ledger(corrected=True)).count("differs from print") == 5


def test_print_is_only_compared_with(monkeypatch):
    monkeypatch.setitem(steps.PRINTED, 20, 1)
    assert values(omaha.ledger()) == PRINTED
    assert omaha.ledger().table()[20]["check"] == "differs from print"


@pytest.mark.parametrize("options", [{}, *({"corrected": True, "players": n} for n in (2, 3, 11))])
def test_formulas_are_unevaluated_and_right(options):
    ledger = omaha.ledger(**options)
    for step in ledger.values():
        assert step.formula.doit() == step.value
        assert not (step.value and step.formula.is_Number)
    assert ledger[17].formula.has(sympy.binomial)


def test_a_slip_shows_wherever_its_step_does():
    ledger = omaha.ledger()
    assert {label for label in ledger if ledger[label].erratum} == set(CORRECTED)
    assert not any(step.erratum for step in omaha.ledger(corrected=True).values())
    for label, right in CORRECTED.items():
        step = ledger[label]
        displays = [repr(step), str(step), f"{step}", step._repr_html_(), ledger._repr_html_()]
        displays += [ledger.table().render(f) for f in ("text", "csv", "json", "latex", "markdown")]
        assert all("Erratum" in text and f"{right:,}" in text for text in displays)
    assert "inherits the error of (33) and (35)" in ledger[41].erratum


def test_recipes_read_as_in_the_text():
    ledger = omaha.ledger()
    assert ledger[21].recipe == "(17) - (18) - (19) - 2 (20)"
    assert ledger[34].recipe == "398/39 * 1,728 c(2,2,2)"
    assert "4 (28)" not in ledger[41].recipe
    assert "4 (28)" in omaha.ledger(corrected=True)[41].recipe


def test_another_table_size():
    step = omaha.ledger(corrected=True, players=3)[17]
    assert step.value == 12000 * comb(43, 2) * comb(41, 2) * comb(39, 4)
    deals = comb(52, 5) * comb(47, 4) * comb(43, 4) * comb(39, 4) // factorial(3)
    assert step.probability == Fraction(step.value, deals)
    assert "print" not in omaha.ledger(corrected=True, players=3).table()[17]["check"]


def test_another_input():
    reworked = omaha.ledger(corrected=True, inputs={"four_suited_pairs": 746})
    first = PRINTED[42] * 746 // 676
    changes = {42: first, 45: first - 2 * PRINTED[43] - 2 * PRINTED[44]}
    assert values(reworked) == PRINTED | CORRECTED | changes
    assert "four_suited_pairs=746" in str(reworked)


def test_what_enumeration_confirms_and_what_it_does_not():
    assert len(boards.holdings(3)) == 64
    assert {
        name: (row["used"], row["enumerated"]) for name, row in omaha.ledger_inputs().items()
    } == {
        "three_suited_pairs": (100, 100),
        "three_suited_doubles": (8, 8),
        "pair_ranks": (10, 8),
        "four_suited_pairs": (676, 746),
        "four_suited_doubles": (77, 97),
    }
    assert boards.weights_on_board() == (12, 18, 24, 30, 30, 30, 30, 30, 30, 24, 18, 12, 12)
    assert sum(boards.weights_outside()) == 800


def test_pickle():
    ledger = omaha.ledger()
    again = pickle.loads(pickle.dumps(ledger))
    assert (again, str(again)) == (ledger, str(ledger))
    assert again != omaha.ledger(corrected=True)


@pytest.mark.parametrize(
    ("options", "error", "message"),
    [
        ({"players": 9}, ValueError, "pass corrected=True"),
        ({"inputs": {"pair_ranks": 8}}, ValueError, "pass corrected=True"),
        ({"corrected": "no"}, TypeError, "corrected"),
        ({"corrected": True, "players": 12}, ValueError, "players"),
        ({"corrected": True, "players": 1}, ValueError, "players"),
        ({"corrected": True, "inputs": {"four_suited_pair": 1}}, ValueError, "did you mean"),
        ({"corrected": True, "inputs": {"four_suited_pairs": 0}}, ValueError, "negative"),
        ({"corrected": True, "inputs": {"pair_ranks": 14}}, ValueError, "13 or less"),
        ({"corrected": True, "inputs": [746]}, TypeError, "inputs"),
    ],
)
def test_bad_arguments(options, error, message):
    with pytest.raises(error, match=message):
        omaha.ledger(**options)


def test_a_label_outside_the_ledger():
    with pytest.raises(KeyError, match="17 to 45"):
        omaha.ledger()[16]
