"""Run the examples of the README and of each page, in order, in an empty folder.

A ``pycon`` fence is a doctest, a ``python`` fence is executed, and each ``$`` line of a
``console`` fence runs in a shell. ``sh`` and ``text`` fences are for installs and long runs.
"""

import doctest
import os
import re
import subprocess
import sys
import textwrap
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
FENCE = re.compile(r"^( *)```(pycon|python|console)\n(.*?)^\1```$", re.MULTILINE | re.DOTALL)
PAGES = [
    page
    for page in [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
    if FENCE.search(page.read_text(encoding="utf-8"))
]


def run_doctest(source, namespace, page, line):
    test = doctest.DocTestParser().get_doctest(source, {}, page.name, str(page), line)
    assert test.examples, f"{page.name}:{line} has no >>> line"
    test.globs, report = namespace, []
    runner = doctest.DocTestRunner(verbose=False, optionflags=doctest.ELLIPSIS)
    failed, _ = runner.run(test, out=report.append, clear_globs=False)
    assert not failed, "".join(report)


def run_console(source):
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    for example in re.split(r"^\$ ", source, flags=re.MULTILINE)[1:]:
        command, expected = example.replace("\\\n", "").split("\n", 1)
        done = subprocess.run(
            command,
            shell=True,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            env=os.environ | {"PATH": path, "PYTHONUTF8": "1"},
        )
        shows_an_error = re.match(r"cardcomb[ \w]*: ", expected)
        assert bool(done.returncode) == bool(shows_an_error), f"$ {command}\n{done.stdout}"
        want, got = (re.sub(r" +$", "", t, flags=re.M).strip("\n") for t in (expected, done.stdout))
        matches = doctest.OutputChecker().check_output(want, got, doctest.ELLIPSIS)
        assert matches, f"$ {command}\n{done.stdout}"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_examples(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    text, namespace = page.read_text(encoding="utf-8"), {"__name__": "example"}
    for fence in FENCE.finditer(text):
        kind, source = fence[2], textwrap.dedent(fence[3])
        line = text.count("\n", 0, fence.start(3))
        if kind == "pycon":
            run_doctest(source, namespace, page, line)
        elif kind == "python":
            exec(compile("\n" * line + source, str(page), "exec"), namespace)
        else:
            run_console(source)
