"""Ace rows and weights are from the section "Non-Multiple Types" of Alspach's Omaha note."""

import pickle

import pytest

from cardcomb import omaha

ACE_ROWS = {
    21: 819549065072100248762379252750000000,
    26: 2891369101574369677633674003702000000,
    41: 499726424080404489923654528048220000,
    45: 672294492976973583421623189521250000,
}


@pytest.mark.parametrize("case", ACE_ROWS)
def test_the_first_and_last_rows(case):
    table = omaha.threshold_table(case)
    assert (table["A"], type(table["A"])) == (ACE_ROWS[case], int)
    assert table["2"] == omaha.ledger()[case].value
    assert pickle.loads(pickle.dumps(table))["a"] == ACE_ROWS[case]


def test_rows_sum_from_the_threshold_up():
    table = omaha.threshold_table(21)
    assert table["T"] == table["10"] == table[10] == ACE_ROWS[21] * (50 + 60 + 70 + 80 + 80) // 80
    assert list(table) == list("23456789TJQKA")


@pytest.mark.parametrize("rank", "3456789TJQK")
def test_lost_rows_explain_themselves(rank):
    with pytest.raises(KeyError, match="cannot be recovered"):
        omaha.threshold_table(45)[rank]


@pytest.mark.parametrize("case", ACE_ROWS)
def test_a_table_shows_the_erratum_of_its_total(case):
    for table in (omaha.threshold_table(case), omaha.comparison(case)):
        for text in (repr(table), table._repr_html_(), table.to_csv(), table.to_json()):
            assert ("Erratum" in text) == (case in (41, 45))
            assert ("published input" in text) == (case == 21)
            assert ("inferred" in text) == (case == 45)
    assert "Erratum" not in repr(omaha.threshold_table(case, corrected=True))


def test_a_reworked_table():
    options = dict(corrected=True, players=6, inputs={"pair_ranks": 8})
    assert omaha.threshold_table(21, **options)["2"] == omaha.ledger(**options)[21].value


def test_printed_corrected_and_true():
    errors = [f"{omaha.comparison(case)['2']['printed is off by']:+.1%}" for case in ACE_ROWS]
    assert errors == ["+26.8%", "+1.7%", "-7.0%", "-7.5%"]
    last = omaha.comparison(45)
    assert last["2"]["corrected"] == omaha.ledger(corrected=True)[45].value
    assert last["A"]["true"] == 1307209142868537273443680068967500000  # from a separate count
    assert last["K"]["printed"] is None


def test_only_four_steps_are_cases():
    with pytest.raises(ValueError, match="21, 26, 41 or 45"):
        omaha.threshold_table(22)
