"""Rebuild the README's gallery in output/."""

from pathlib import Path

import hanoi_render as hanoi

CHALKBOARD = Path(__file__).with_name("chalkboard.toml")
ATTEMPT = "A->B A->C B->C A->B C->A C->B A->C A->C"
GALLERY = {
    "hanoi.gif": hanoi.animate(4),
    "recursion.gif": hanoi.animate(4, panel="stack,tree", theme="dark"),
    "idea.gif": hanoi.animate(5, depth=1, panel="code", move_time=2),
    "four-pegs.svg": hanoi.animate(8, pegs=4, theme=CHALKBOARD),
    "japanese.gif": hanoi.animate(3, lang="ja", rules="adjacent", panel="binary,graph"),
    "replay.gif": hanoi.animate(4, moves=ATTEMPT, goal="C", panel="graph", hold=2),
    "handout.png": hanoi.animate(3, sheet=True, theme="print", size="1280x720"),
}

for name, clip in GALLERY.items():
    clip.save(f"output/gallery-{name}")
