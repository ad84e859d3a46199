import os
import shutil
import subprocess
import sys

import pytest

SCRIPTS = os.path.dirname(sys.executable)


@pytest.fixture(autouse=True)
def in_empty_folder(tmp_path, monkeypatch):
    """Each test works in a folder of its own, with this environment's commands on PATH."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", SCRIPTS + os.pathsep + os.environ["PATH"])


def command(name):
    def run(*arguments, status=0, env=None, text=True, **keywords):
        done = subprocess.run(
            [shutil.which(name, path=SCRIPTS), *map(str, arguments)],
            capture_output=True,
            encoding="utf-8" if text else None,
            env={**os.environ, **(env or {})},
            timeout=120,
            **keywords,
        )
        assert done.returncode == status, done.stderr
        assert "Traceback" not in str(done.stderr)
        return done

    return run


@pytest.fixture
def render():
    """Runs hanoi-render, and checks its status."""
    return command("hanoi-render")


@pytest.fixture
def check():
    """Runs hanoi-check, and checks its status."""
    return command("hanoi-check")
