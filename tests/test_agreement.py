"""All parts of the picture show the same call, in every beat. Only drawn scenes are read."""

import random
import re
import sys
from pathlib import Path
from typing import NamedTuple

import pytest
import shapes
from shapes import on_band, placed, said, words

import hanoi_render as hanoi
from hanoi_render.animation.animation import Medium
from hanoi_render.animation.chain import animation_of

PANELS = "code,stack,tree"
NAMES = [("n", "src", "dst", "via"), ("disks", "a", "c", "b"), ("k", "start", "goal", "helper")]
# Each with its condition, which is on the second line of the function.
BODIES = [
    ("if {n} == 1:\n    {move}\n    return\n{first}\n{move}\n{second}", "{n} == 1"),
    ("if {n} == 1:\n    {move}\nelse:\n    {first}\n    {move}\n    {second}", "{n} == 1"),
    ("if {n} == 0:\n    return\n\n{first}\n# the largest\n{move}\n{second}", "{n} == 0"),
    ("if {n} < 1:\n    return\n{first}\n{move}\n{second}\nreturn", "{n} < 1"),
    ("if {n} > 0:\n    {first}\n    {move}\n    {second}", "{n} > 0 is false"),
]


class Program(NamedTuple):
    text: str
    disks: int
    count: str  # the name of that parameter
    head: int
    condition: str


class Frame(NamedTuple):
    written: str
    values: dict
    line: int
    number: int


class Event(NamedTuple):
    kind: str
    frames: list  # that are open after it
    ended: Frame | None = None


def program_of(seed):
    """A textbook's function. Every fourth has two pegs of a call swapped."""
    chance = random.Random(seed)
    n, src, dst, via = parameters = chance.choice(NAMES)
    name, order = chance.choice(["hanoi", "move_tower"]), chance.sample(range(4), 4)
    body, condition = BODIES[seed % len(BODIES)]
    disks, above = chance.choice([2, 3]), chance.randrange(12)

    def call(*arguments):
        return f"{name}({', '.join(arguments[index] for index in order)})"

    second = (via, src, dst) if seed % 4 == 3 else (via, dst, src)
    body = body.format(
        n=n,
        first=call(f"{n} - 1", src, via, dst),
        move=f'print("from", {src}, "to", {dst})',
        second=call(f"{n} - 1", *second),
    )
    lines = [f"def {call(*parameters)}:", *(f"    {line}" for line in body.splitlines())]
    lines.append(call(str(disks), '"A"', '"C"', '"B"'))
    return Program("\n" * above + "\n".join(lines), disks, n, above + 1, condition.format(n=n))


def really_run(text):
    """The calls, moves and returns that Python makes."""
    events, numbers = [], {}

    def frames(frame):
        if frame.f_code.co_name == "<module>":
            return []
        values = {name: frame.f_locals[name] for name in frame.f_code.co_varnames}
        written = f"{frame.f_code.co_name}({', '.join(map(str, values.values()))})"
        number = numbers.setdefault(frame, len(numbers) + 1)
        return [*frames(frame.f_back), Frame(written, values, frame.f_lineno, number)]

    def note(frame, kind, _):
        if frame.f_code.co_filename != "f.py" or frame.f_code.co_name == "<module>":
            return
        *callers, own = frames(frame)
        if kind == "call":
            events.append(Event("call", [*callers, own]))
        elif kind == "return" and (events[-1].kind, events[-1].frames[-1].number) != (
            "call",
            own.number,
        ):
            # A call that does nothing is one beat.
            events.append(Event("return", callers, own))

    scope = {"print": lambda *_: events.append(Event("move", frames(sys._getframe(1))))}
    sys.setprofile(note)
    try:
        exec(compile(text, "f.py", "exec"), scope)
    finally:
        sys.setprofile(None)
    return events


def stack_rows(scene):
    """Each open call, with its note and the colour of its dot."""
    rows = []
    while found := placed(scene, f"call {len(rows) + 1}"):
        dot, text = found
        rows.append((text.shape.text, said(scene, f"note {len(rows) + 1}"), dot.shape.fill))
    return rows


def bright_disks(scene, clip):
    palette, disks = shapes.theme_of(clip).palette, range(1, clip.moves.puzzle.disks + 1)
    return [disk for disk in disks if placed(scene, f"disk {disk}")[0].shape.fill in palette]


def marked_line(scene):
    (band,) = placed(scene, "running line")
    under = (text for text in shapes.texts(scene) if shapes.overlap(text.box, band.box))
    return min(int(text.name.split()[1]) for text in under if re.fullmatch(r"line \d+", text.name))


def assert_no_call_is_open(scene, clip):
    for name in ("call 1", "running call", "running line", "call dot", "open call", "present call"):
        assert not placed(scene, name), name
    assert not shapes.parameters(scene)
    assert len(bright_disks(scene, clip)) == clip.moves.puzzle.disks


@pytest.mark.parametrize("seed", range(20))
def test_every_beat_of_a_function_shows_what_python_does(seed):
    program = program_of(seed)
    Path("f.py").write_text(program.text)
    clip = hanoi.animate(program.disks, code="f.py", calls=True, panel=PANELS, size="1080p")
    _, *stills = animation_of(clip.chapters, Medium("images")).stills
    events = really_run(program.text)
    assert len({text.shape.size for s in stills for text in shapes.texts(s.scene, "caption")}) == 1
    if "illegal" in stills[-1].title:
        events = events[: len(stills)]
    for still, (kind, frames, ended) in zip(stills, events, strict=True):
        scene = still.scene
        title, caption = said(scene, "title"), said(scene, "caption")
        if not frames:
            assert_no_call_is_open(scene, clip)
            continue
        *callers, running = frames
        disks = running.values[program.count]
        pegs = {name: "ABC".index(peg) for name, peg in running.values.items() if peg != disks}
        is_base = kind == "call" and disks == (1 if "== 1" in program.condition else 0)
        line = program.head + 1 if is_base else running.line
        verb = "back at" if ended else "runs"

        rows = stack_rows(scene)
        assert [text for text, _, _ in rows] == [frame.written for frame in frames]
        notes = [*(f"waits at line {frame.line}" for frame in callers), f"{verb} line {line}"]
        assert all(full.endswith(row[1]) for full, row in zip(notes, rows, strict=True))
        assert on_band(scene, "running call") == [running.written, rows[-1][1]]
        assert marked_line(scene) == line
        assert shapes.parameters(scene) == pegs
        # A wrong function may lift a disk that is not its call's.
        lifted = set(map(int, re.findall(r"Move disk (\d)", still.description)))
        assert {*bright_disks(scene, clip)} - lifted == {*range(1, disks + 1)} - lifted
        assert len(placed(scene, "path")) == len(callers)
        assert len(placed(scene, "call dot")) == len(frames)
        if ended:
            assert caption == f"Return from {ended.written} to line {line}"
            assert ended.written in words(scene, "returned call")
            assert title.endswith(f" · call {ended.number} ends")
        elif kind == "call":
            assert title.endswith(f" · call {running.number}")
            assert caption.startswith(f"Base case: {program.condition}, so" if is_base else "Call")


@pytest.mark.parametrize("depth", [None, 1, 2])
@pytest.mark.parametrize(
    "options", [{}, {"code": "java"}, {"rules": "cyclic"}, {"rules": "adjacent"}, {"pegs": 4}]
)
def test_every_beat_of_our_functions_agrees_with_itself(options, depth):
    disks = 5 if "pegs" in options else 3
    clip = hanoi.animate(disks, calls=True, depth=depth, panel="code,stack", **options)
    palette = shapes.theme_of(clip).palette
    first, *scenes, last = shapes.stills(clip)
    assert_no_call_is_open(first, clip)
    assert_no_call_is_open(last, clip)
    before = []
    for scene in scenes:
        rows = stack_rows(scene)
        call, note, colour = rows[-1]
        assert on_band(scene, "running call") == [call, note]
        assert int(note.split()[-1]) == marked_line(scene)
        source, target, *free = ("ABCD".index(name) for name in re.findall("[A-D]", call))
        held = shapes.parameters(scene)
        assert (held["src"], held["dst"]) == (source, target)
        assert len(held) == 2 or held.get("via", held.get("free")) in free
        assert palette[bright_disks(scene, clip)[-1] - 1] == colour
        if said(scene, "caption").startswith("Return"):
            assert (
                said(scene, "caption")
                == f"Return from {before[-1][0]} to line {marked_line(scene)}"
            )
            assert before[-2][1].split()[-1] == note.split()[-1]
        before = rows


@pytest.mark.parametrize("depth", [None, 1])
def test_without_calls_the_last_call_ends_as_its_move_lands(depth):
    clip = hanoi.animate(3, panel=PANELS, depth=depth)
    *_, flying, landed = shapes.film(clip).shots
    assert placed(flying.scene, "running call")
    assert placed(flying.scene, "open call")
    assert_no_call_is_open(landed.scene, clip)
    assert_no_call_is_open(shapes.stills(clip)[-1], clip)


@pytest.mark.parametrize(
    "lang", ["en", "ja", Path(__file__).with_name("stored") / "language-1.toml"]
)
@pytest.mark.parametrize("seed", range(5))
def test_each_beat_has_a_title_of_its_own(seed, lang):
    Path("f.py").write_text(program_of(seed).text)
    clip = hanoi.animate(3, code="f.py", calls=True, lang=lang, depth=[None, 2][seed % 2])
    stills = list(animation_of(clip.chapters, Medium("images")).stills)
    assert len({still.title for still in stills}) == len(stills)
    assert all(still.title == said(still.scene, "title") for still in stills)


def test_a_typed_title_is_kept_as_it_is_and_can_count_the_beats():
    scenes = shapes.stills(hanoi.animate(1, calls=True, step_title="{step}, {beat}"))
    assert [said(scene, "title") for scene in scenes] == ["0, 0", "0, 1", "1, 2", "1, 3"]
