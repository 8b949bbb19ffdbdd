import sys

import pytest

from cardcomb import Distribution
from cardcomb.results import plots

COIN = Distribution({0: 1, 1: 1})


@pytest.mark.parametrize(("name", "start"), [("a.PNG", b"\x89PNG"), ("a.pdf", b"%PDF")])
def test_the_ending_chooses_the_format(tmp_path, name, start):
    plots.save(COIN.plot, tmp_path / name)
    assert (tmp_path / name).read_bytes().startswith(start)


def test_an_unknown_ending_writes_nothing(tmp_path):
    with pytest.raises(ValueError, match="ending"):
        plots.save(COIN.plot, tmp_path / "a.txt")
    assert not list(tmp_path.iterdir())


def test_without_the_extra(monkeypatch):
    monkeypatch.setitem(sys.modules, "matplotlib", None)
    with pytest.raises(ImportError, match=r'pip install "\.\[plot\]"'):
        COIN.plot()


def test_a_path_is_not_axes():
    with pytest.raises(TypeError, match="savefig"):
        COIN.plot("coin.png")
