"""Time hanoi-render beside its peers, as whole processes that take turns.

    python benchmarks/compare.py                  every job
    python benchmarks/compare.py gif-8 mp4-6      some of them
    python benchmarks/compare.py --manim PYTHON   with Manim, from an interpreter that has it

Prints a Markdown table of medians. Needs the `test` extra, and Linux or macOS.
"""

import argparse
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

PEERS = Path(__file__).resolve().with_name("peers")
MAKE_TEMPLATE = PEERS.parents[1] / "examples" / "course_template.py"
PRODUCT = "hanoi-render"
SLOW = 10  # seconds; a peer that takes longer is run once


class Job(NamedTuple):
    arguments: str
    suffix: str
    peers: str = ""
    versus: str = ""  # other options of our own, as a yardstick for a job that has no peer
    one_core: bool = False
    ours: str = ""  # options that the peers do not have


GIF = "--size 1280x720 --fps 25 --move-time 0.8"
VIDEO = "--size 1920x1080 --fps 30 --move-time 0.8"
TEMPLATE = "--template {folder}/output/course.pptx"  # as examples/course_template.py writes it
JOBS = {
    "gif-4": Job(f"4 {GIF}", "gif", "pillow_script func_animation figure_per_frame manim_scene"),
    "gif-8": Job(f"8 {GIF}", "gif", "pillow_script"),
    "gif-10-step": Job(f"10 {GIF} --motion step", "gif", "pillow_script", one_core=True),
    "gif-10-step-no-marks": Job(
        f"10 {GIF} --motion step", "gif", "pillow_script", one_core=True, ours="--no-marks"
    ),
    "gif-5-small": Job("5 --size 640x360 --fps 20 --move-time 0.5", "gif", "pillow_script"),
    "gif-6-portrait": Job("6 --size 1080x1920 --fps 50 --move-time 0.3", "gif", "pillow_script"),
    "mp4-6": Job(f"6 {VIDEO}", "mp4", "blank_video pillow_script manim_scene"),
    "mp4-4-720p": Job(f"4 {GIF}", "mp4", "blank_video pillow_script"),
    "batch-3-8": Job("3-8", "gif", "separate_commands"),
    "print-20": Job("20 --print pairs", "", "print_recursion"),
    "pdf-4": Job("4 --motion step", "pdf", "figure_per_frame"),
    "pdf-7": Job("7 --motion step", "pdf", "figure_per_frame"),
    "png-4": Job("4 --motion step", "png", "figure_per_frame"),
    "png-7": Job("7 --motion step", "png", "figure_per_frame"),
    "png-7-one-core": Job("7 --motion step", "png", "figure_per_frame", one_core=True),
    "webm-4": Job(f"4 {VIDEO}", "webm", "blank_video pillow_script"),
    **{f"{suffix}-4": Job("4", suffix) for suffix in ("mov", "svg", "html", "pptx")},
    **{f"{suffix}-4": Job("4", suffix) for suffix in ("jpg", "webp", "tiff")},
    "gif-6-panels": Job("6 --panel stack,tree", "gif", versus="6"),
    # 5 disks have 93 beats with --calls; 7 disks have as many moves by step 93.
    "gif-5-calls": Job("5 --calls", "gif", versus="7 --steps :93"),
    "gif-6-see-through": Job("6 --background none", "gif", versus="6"),
    "gif-3-6-together": Job("3-6 --together", "gif", versus="6"),
    "pptx-6-click": Job("6 --calls --click", "pptx"),
    "template-3": Job(f"3 --calls --click {TEMPLATE}", "pptx", versus="3 --calls --click"),
    "template-6": Job(f"6 --calls --click {TEMPLATE}", "pptx", versus="6 --calls --click"),
    "template-4-gif": Job(f"4 {TEMPLATE}", "pptx", versus="4"),
    "worksheet-3": Job("3 --worksheet", "pdf", versus="3 --sheet"),
    "worksheet-8": Job("8 --worksheet", "pdf", versus="8 --sheet"),
    "worksheet-4-png": Job("4 --worksheet", "png", versus="4 --sheet --size a4"),
}


class Run(NamedTuple):
    seconds: float
    megabytes: float
    size: float


def as_users_run_it() -> None:
    """With buffered output, and with modules compiled once."""
    for setting in ("PYTHONUNBUFFERED", "PYTHONDONTWRITEBYTECODE"):
        os.environ.pop(setting, None)


def on_one_core() -> None:
    if hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, [min(os.sched_getaffinity(0))])


def run_once(command: list[str], suffix: str, one_core: bool = False) -> Run:
    with tempfile.TemporaryDirectory() as folder, open(Path(folder, "stdout"), "wb") as stdout:
        if suffix and "--out" not in command:
            command = [*command, "--out", f"clip.{suffix}"]
        prepare = on_one_core if one_core else None
        started = time.perf_counter()
        process = subprocess.Popen(command, stdout=stdout, cwd=folder, preexec_fn=prepare)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - started
        if status and not str(command[0]).endswith("hanoi-check"):  # whose status is a verdict
            sys.exit(f"failed: {command}")
        size = sum(path.stat().st_size for path in Path(folder).iterdir())
    per_megabyte = 1024**2 if sys.platform == "darwin" else 1024
    return Run(seconds, usage.ru_maxrss / per_megabyte, size)


def measure(job: Job, runs: int, manim: str | None, folder: str) -> dict[str, Run]:
    product = shutil.which(PRODUCT, path=os.path.dirname(sys.executable))
    arguments = [word.format(folder=folder) for word in job.arguments.split()]
    # The peers hold neither end of the clip.
    same_length = ["--hold", "0"] if "--move-time" in arguments else []
    commands = {PRODUCT: [product, *arguments, *same_length, *job.ours.split(), "--quiet"]}
    for peer in job.peers.split():
        if python := manim if peer == "manim_scene" else sys.executable:
            commands[peer] = [python, str(PEERS / f"{peer}.py"), *arguments]
    if job.versus:
        commands[f"ours: `{job.versus}`"] = [product, *job.versus.split(), "--quiet"]
    results = {name: [] for name in commands}
    for _ in range(runs):
        for name, done in results.items():
            if not done or done[0].seconds < SLOW:
                done.append(run_once(commands[name], job.suffix, job.one_core))
    return {
        name: Run(*map(statistics.median, zip(*done, strict=True)))
        for name, done in results.items()
    }


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("jobs", nargs="*", metavar="JOB", help=", ".join(JOBS))
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--manim", metavar="PYTHON")
    args = parser.parse_args()
    if unknown := set(args.jobs) - JOBS.keys():
        parser.error(f"no such job: {', '.join(unknown)}")
    as_users_run_it()
    print("| Job | Program | Seconds | Time ratio | Peak MB | Bytes |\n|---|---|--:|--:|--:|--:|")
    for name in args.jobs or JOBS:
        with tempfile.TemporaryDirectory() as folder:
            if TEMPLATE in JOBS[name].arguments:
                subprocess.run([sys.executable, MAKE_TEMPLATE], cwd=folder, check=True)
            results = measure(JOBS[name], args.runs, args.manim, folder)
        for program, (seconds, megabytes, size) in results.items():
            ours = program == PRODUCT
            ratio = "" if ours else f"{seconds / results[PRODUCT].seconds:.2f}"
            cells = (
                name if ours else "",
                program,
                f"{seconds:.2f}",
                ratio,
                f"{megabytes:,.0f}",
                f"{size:,.0f}",
            )
            print("|", " | ".join(cells), "|", flush=True)


if __name__ == "__main__":
    main()
