import pickle

import pytest

from cardcomb.results.estimates import normal, rate


@pytest.mark.parametrize(("hits", "trials"), [(81, 263), (1, 29), (0, 20), (29, 29)])
def test_the_ends_solve_wilsons_score_equation(hits, trials):
    estimate = rate(hits, trials)
    assert estimate.low <= estimate.value == hits / trials <= estimate.high
    assert estimate.low < estimate.high
    for p in (estimate.low, estimate.high):
        assert (hits / trials - p) ** 2 == pytest.approx(1.959964**2 * p * (1 - p) / trials)


def test_an_estimate_always_shows_its_error():
    estimate = normal(322.04, 1, 100, confidence=0.99)
    assert (
        str(estimate) == f"{estimate}" == "about 322.0 (99% interval 319.5 to 324.6; 100 samples)"
    )
    assert pickle.loads(pickle.dumps(estimate)) == estimate
    assert 320 in estimate
    assert 325 not in estimate
    with pytest.raises(TypeError):
        float(estimate)


@pytest.mark.parametrize("confidence", [0, 1, 95])
def test_bad_confidence(confidence):
    with pytest.raises(ValueError, match="confidence"):
        rate(1, 2, confidence)
