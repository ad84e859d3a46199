"""A batch by hand: one hanoi-render for each disk count, two at a time."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

span, *options, out = sys.argv[1:]
low, high = map(int, span.split("-"))


def render(disks):
    path = out.replace(".gif", f"_{disks}.gif")
    command = [sys.executable, "-m", "hanoi_render", str(disks), "--quiet", *options, path]
    subprocess.run(command, check=True)


with ThreadPoolExecutor(2) as pool:
    list(pool.map(render, range(high, low - 1, -1)))
