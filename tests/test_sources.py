"""The verdict on a source file, as hanoi-check gives it."""

import json
import shlex
from pathlib import Path

import pytest

from hanoi_render.options import PuzzleOptions
from hanoi_render.program.follow import check_source

SOURCES = Path(__file__).parent / "sources"
EXPECTED = json.loads((SOURCES / "expected.json").read_text())


@pytest.mark.parametrize("name", EXPECTED)
def test_programs_that_are_easily_misread(name):
    expected = EXPECTED[name]
    words = shlex.split(expected["options"].replace("--", ""))
    options = dict(zip(words[::2], words[1::2], strict=True))
    report = check_source(SOURCES / name, options.pop("disks"), PuzzleOptions(**options))
    assert report.verdict in expected["verdict"], report
    assert expected.get("mend_has", "") in (report.mend or "")
