"""Stored move lists, each with the verdicts that would be right."""

import json
import locale
import shlex
from pathlib import Path

import pytest

import hanoi_render as hanoi
from hanoi_render.judging.report import Report

FOLDERS = sorted(path.parent for path in Path(__file__).parent.glob("lists/*/expected.json"))
CASES = [
    pytest.param(folder / name, expected, id=f"{folder.name}/{name}")
    for folder in FOLDERS
    for name, expected in json.loads((folder / "expected.json").read_text("utf-8")).items()
]


@pytest.mark.parametrize(("path", "expected"), CASES)
def test_a_stored_list_gets_its_verdict(path, expected, monkeypatch):
    monkeypatch.setattr(locale, "getencoding", lambda: "UTF-8")
    fields = dict(expected)
    words = shlex.split(fields.pop("options", ""))
    options = {name.lstrip("-"): value for name, value in zip(words[::2], words[1::2], strict=True)}
    verdicts = fields.pop("verdict")
    try:
        report = hanoi.check(path, **options)
    except hanoi.InputError as error:  # which the command shows as a row
        report = Report("unreadable", str(error))
    assert fields.pop("reason_has", "") in report.reason
    assert report.verdict in ([verdicts] if isinstance(verdicts, str) else verdicts), report
    assert {name: getattr(report, name) for name in fields} == fields


def test_every_stored_list_is_tried():
    assert {case.values[0] for case in CASES} == set(Path(__file__).parent.glob("lists/*/*.txt"))
    assert len(CASES) >= 65
