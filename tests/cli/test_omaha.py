import csv
import json

from cardcomb.cli.main import main


def output(capsys, *words):
    assert main(["omaha", *words]) == 0
    return capsys.readouterr().out


def test_the_report(capsys):
    report = output(capsys)
    assert report.count("matches print") == 29
    assert report.count("see erratum") == 5
    assert "differs" not in report
    assert "672,294,492,976,973,583,421,623,189,521,250,000" in report  # the last ace row
    assert "6,332,878,340,110,938,993,175,541,212,470,000,000" in report  # the true (21)
    assert "+26.8%" in report


def test_csv_and_json_hold_one_table(capsys):
    assert len(json.loads(output(capsys, "--format", "json"))["rows"]) == 29
    rows = list(csv.DictReader(output(capsys, "--format", "csv", "--table", "41").splitlines()))
    assert rows[0]["corrected"] == "13635145289639806193748314020693500000"


def test_other_ledgers(capsys):
    assert output(capsys, "--corrected").count("differs from print") == 5
    assert "matches print" not in output(capsys, "--players", "6")
    assert "746" in output(capsys, "--table", "inputs")
    assert "6332878340110938993175541212470000000" in output(capsys, "--table", "21", "--exact")
