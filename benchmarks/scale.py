"""Each format, panel and solver at a usual size and at about ten times the work.

Python times are of the call alone, in a fresh interpreter; the command's include start-up.
"""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from compare import MAKE_TEMPLATE, as_users_run_it, run_once

COMMANDS = Path(sys.executable).parent
TIMED = (
    "import time, pathlib, hanoi_render as hanoi; began = time.perf_counter(); {}; "
    "print(time.perf_counter() - began)"
)
JAVA = Path(__file__).resolve().parents[1] / "examples" / "Towers.java"
SCRATCH = tempfile.TemporaryDirectory()
TEMPLATE = os.path.join(SCRATCH.name, "output", "course.pptx")
PACED = {"move_time": 0.8}
# Disks, options and suffix. The usual size is the first 30 steps, and the large one 300.
CLIPS = {
    **{suffix: (9, PACED, suffix) for suffix in ("gif", "mp4", "webm", "svg", "html", "pptx")},
    **{suffix: (9, {}, suffix) for suffix in ("pdf", "png", "jpg", "webp", "tiff")},
    "pdf --sheet": (9, {"sheet": True}, "pdf"),
    "pdf --worksheet": (9, {"worksheet": True}, "pdf"),
    "pdf --worksheet --calls": (9, {"worksheet": True, "calls": True}, "pdf"),
    "gif, stack and code": (9, {**PACED, "panel": "stack,code"}, "gif"),
    "gif, tree": (9, {**PACED, "panel": "tree"}, "gif"),
    "gif, binary and graph": (6, {**PACED, "panel": "binary,graph", "rules": "adjacent"}, "gif"),
    "gif --calls": (9, {**PACED, "calls": True}, "gif"),
    "gif --calls --code": (9, {**PACED, "calls": True, "code": str(JAVA)}, "gif"),
    "gif, see-through": (9, {**PACED, "background": "none"}, "gif"),
    "mov, see-through": (9, {"move_time": 0.1, "background": "none"}, "mov"),
    "pptx --click": (9, {"click": True}, "pptx"),
    "pptx --click --template": (9, {"click": True, "template": TEMPLATE}, "pptx"),
    "gif, Japanese": (9, {**PACED, "lang": "ja"}, "gif"),
    "gif, 64 disks on 10 pegs": (64, {**PACED, "pegs": 10}, "gif"),
}
# Options, and the two disk counts.
PUZZLES = {
    "classic": ({}, 17, 20),
    "cyclic": ({"rules": "cyclic"}, 12, 14),
    "4 pegs": ({"pegs": 4}, 44, 64),
    "search, 4 pegs": ({"pegs": 4, "rules": "adjacent"}, 9, 11),
}


def flags(options):
    named = ([f"--{key.replace('_', '-')}", value] for key, value in options.items())
    return [str(part) for pair in named for part in pair if part is not True]


def row(name, *sizes):
    """Each size is a command, its suffix, and the same job in Python."""
    cells = []
    for (program, *arguments), suffix, call in sizes:
        run = run_once([COMMANDS / program, *arguments], suffix)
        seconds = float(subprocess.check_output([sys.executable, "-c", TIMED.format(call)]))
        cells.append((f"{run.seconds:.2f}", f"{seconds:.2f}", f"{run.megabytes:.0f}"))
    print(f"| {name} |", " | ".join(map(" → ".join, zip(*cells, strict=True))), "|", flush=True)


def drawing(disks, options, suffix, steps):
    options = {**options, "steps": f":{steps}"}
    call = f"hanoi.animate({disks}, **{options}).save('clip.{suffix}')"
    return ["hanoi-render", str(disks), "--quiet", *flags(options)], suffix, call


def solving(disks, options):
    call = f"sum(1 for _ in hanoi.solve({disks}, **{options}))"
    return ["hanoi-render", str(disks), "--print", "pairs", *flags(options)], "", call


def checking(disks):
    with open(f"{disks}.txt", "wb") as file:
        subprocess.run([COMMANDS / "hanoi-render", str(disks), "--print", "moves"], stdout=file)
    return (
        ["hanoi-check", os.path.abspath(f"{disks}.txt")],
        "",
        f"hanoi.check(pathlib.Path('{disks}.txt'))",
    )


def grading(students):
    folder = Path(f"class of {students}").resolve()
    folder.mkdir()
    for student in range(students):
        source = JAVA.with_name("Swapped.java") if student % 2 else JAVA
        shutil.copy(source, folder / f"{student}.java")
    call = f"[hanoi.check(file) for file in pathlib.Path('{folder}').iterdir()]"
    return ["hanoi-check", folder], "", call


as_users_run_it()
print("| Job | Command, s | Python, s | Peak MB |\n|---|--:|--:|--:|")
with SCRATCH as folder:
    os.chdir(folder)
    subprocess.run([sys.executable, MAKE_TEMPLATE], check=True)
    for name, job in CLIPS.items():
        row(name, drawing(*job, 30), drawing(*job, 300))
    for name, (options, *counts) in PUZZLES.items():
        sizes = (solving(disks, options) for disks in counts)
        row(f"solve {name}, {counts[0]} → {counts[1]} disks", *sizes)
    row("check 131,071 → 1,048,575 moves", checking(17), checking(20))
    row("check 30 → 300 sources, half of them wrong", grading(30), grading(300))
