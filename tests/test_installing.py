"""What pyproject.toml asks of the places where we are installed."""

import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement

PROJECT = tomllib.loads((Path(__file__).parents[1] / "pyproject.toml").read_text("utf-8"))[
    "project"
]
LINUX = {"sys_platform": "linux", "platform_machine": "x86_64", "platform_release": "6.1.21.1-smp"}


def allowed(name, version, place=LINUX):
    texts = [*PROJECT["dependencies"], *PROJECT["optional-dependencies"]["notebook"]]
    return all(
        version in each.specifier
        for each in map(Requirement, texts)
        if each.name == name and (each.marker is None or each.marker.evaluate(place))
    )


@pytest.mark.parametrize(
    "shipped",
    ["pillow 11.3.0", "matplotlib 3.10.0", "numpy 2.0.2", "ipywidgets 7.7.1", "typer 0.27.1"],
)
def test_colab_keeps_its_libraries(shipped):
    """An upgrade under a kernel that has imported them crashes it."""
    assert allowed(*shipped.split())


@pytest.mark.parametrize(
    ("darwin", "newest_wheel"), [("21.6.0", "14.2.0"), ("22.6.0", "15.1.0"), ("23.2.0", "19.1.0")]
)
def test_pip_picks_a_pyav_that_has_a_wheel_for_apple_silicon(darwin, newest_wheel):
    mac = {"sys_platform": "darwin", "platform_machine": "arm64", "platform_release": darwin}
    releases = ["19.1.0", "16.0.0", "15.1.0", "14.4.0", "14.2.0"]
    assert next(each for each in releases if allowed("av", each, mac)) == newest_wheel
    assert allowed("av", releases[0], LINUX)
