"""Options together, at random. Nothing leaves the frame, and no words cover each other."""

import random
import zipfile
from itertools import combinations, islice
from xml.etree import ElementTree

import av
import pypdfium2
import pytest
import shapes

import hanoi_render as hanoi
from hanoi_render.animation.animation import Medium
from hanoi_render.animation.chain import animation_of
from hanoi_render.saving.formats import FORMATS

LOOKS = {
    "theme": ["dark", "print", "classic"],
    "lang": ["ja", "de", "fr", "es", "zh"],
    "title": [
        "Hanoi",
        "ハノイの塔 {n}",
        "A title that goes on and on, past what a line can hold " * 2,
    ],
    "caption": ["", "{disk} {source}{target}"],
    "step_title": ["", "#{step}"],
    "background": ["black", "#808080"],
    "palette": ["viridis", "white,black"],
    "labels": [True, False],
    "marks": [True, False],
    "motion": ["step"],
    "bare": [True],
}
SIZES = ["720p", "720p", "480p", "720x1280", "1080x1080", "1024x768"]
TIGHT_SIZES = ["320x180", "1280x300", "200x900", "120x80", "400x400"]


def mix(chance):
    """Options that apply to each other, so that only a lack of room could refuse them."""
    options = {name: chance.choice(each) for name, each in LOOKS.items() if chance.random() < 0.2}
    disks = chance.choice([1, 2, 3, 4, 5, 7, 10, 64])
    kind = chance.choice(["classic", "classic", "rules", "pegs", "scattered", "replay"])
    pegs = chance.choice([4, 6]) if kind == "pegs" else 3
    panels = ["graph"] if disks <= 7 and pegs == 3 else []
    if kind == "replay":
        options |= {"moves": [chance.sample(range(3), 2) for _ in range(6)], "start": 0, "goal": 2}
    else:
        panels += ["stack", "tree"]
        options |= {"calls": chance.random() < 0.3, "depth": chance.choice([None, None, 1, 2])}
    if kind == "scattered":
        places = [*chance.choices(range(3), k=disks - 1), 1]
        options["goal"] = [[d for d in range(disks, 0, -1) if places[d - 1] == p] for p in range(3)]
    elif kind != "replay":
        panels += ["code", "count"]
    if kind == "classic":
        panels.append("binary")
    if kind == "rules":
        options["rules"] = chance.choice(["cyclic", "adjacent"])
    if chance.random() < 0.2:
        options["peg_names"] = [f"Tower{peg}" if peg == 1 else f"P{peg}" for peg in range(pegs)]
    options["panel"] = chance.sample(panels, min(len(panels), chance.choice([0, 0, 1, 1, 2, 2, 3])))
    if options["panel"] and chance.random() < 0.15:
        options["board"] = False
    return disks, {**options, "pegs": pegs}


def assert_tidy(clip, options):
    film = shapes.film(clip)
    scenes = [shot.scene for shot in film.shots]
    pictures = [(scene, film.size) for scene in (*scenes[:: len(scenes) // 4 + 1], scenes[-1])]
    images = animation_of(clip.chapters, Medium("images"))
    pictures += [(still.scene, images.size) for still in islice(images.stills, 3)]
    for scene, (width, height) in pictures:
        for each in shapes.placed(scene):
            left, top, right, bottom = each.box
            assert 0 <= left <= right <= width, (each, options)
            assert 0 <= top <= bottom <= height, (each, options)
        for a, b in combinations(shapes.texts(scene), 2):
            assert not shapes.overlap(a.box, b.box), (a, b, options)


def assert_opens(path):
    if path.suffix == ".pdf":
        with pypdfium2.PdfDocument(path) as pdf:
            assert len(pdf)
    elif path.suffix == ".pptx":
        with zipfile.ZipFile(path) as deck:
            assert ElementTree.fromstring(deck.read("ppt/slides/slide1.xml")).tag.endswith("sld")
    elif path.suffix == ".svg":
        assert len(ElementTree.parse(path).getroot()) > 3
    elif path.suffix == ".html":
        assert path.read_text("utf-8").rstrip().endswith("</html>")
    elif path.suffix == ".js":
        assert "document.currentScript" in path.read_text("utf-8")
    else:
        with av.open(str(path)) as file:
            assert list(file.decode(video=0))


@pytest.mark.parametrize("seed", range(10))
def test_every_mix_is_drawn_at_an_ordinary_size(seed):
    chance = random.Random(seed)
    for _ in range(15):
        disks, options = mix(chance)
        options["size"] = chance.choice([None, *SIZES])
        assert_tidy(hanoi.animate(disks, duration=2, fps=12, **options), (disks, options))


@pytest.mark.parametrize("seed", range(4))
def test_a_tight_frame_is_tidy_or_refused_for_lack_of_room(seed):
    chance, drawn = random.Random(seed), 0
    for _ in range(20):
        disks, options = mix(chance)
        options["size"] = chance.choice(TIGHT_SIZES)
        try:
            assert_tidy(hanoi.animate(disks, duration=2, fps=12, **options), (disks, options))
            drawn += 1
        except hanoi.InputError as error:
            assert "no room" in str(error)
            assert "larger --size" in str(error)
    assert drawn >= 10


@pytest.mark.parametrize("suffix", FORMATS)
def test_every_format_takes_a_mix(suffix):
    chance = random.Random(suffix)
    for _ in range(3):
        disks, options = mix(chance)
        if FORMATS[suffix].medium.kind in ("pages", "images"):
            options["steps"] = 0
        clip = hanoi.animate(disks, duration=1, fps=8, size="480p", **options)
        assert_opens(clip.save(f"a{suffix}")[-1])
