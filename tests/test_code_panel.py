"""The code panel, and the layout that the code chooses."""

import random
import re
import subprocess
import sys
from itertools import combinations
from pathlib import Path

import pytest
import shapes
from shapes import overlap, placed, words

import hanoi_render as hanoi
from hanoi_render.scene.look import Look
from hanoi_render.scene.panels.listing import printed_function

C = """\
#include <stdio.h>
void carryTheRing(int n, char src_post, char dst_post, char via_post)
{
    if (n == 1) // the base case
    {
        printf("Carry ring 1 from post %c to post %c", src_post, dst_post);
        return;
    }
    carryTheRing(n-1, src_post, via_post, dst_post);
    printf("Carry ring %d from post %c to post %c", n, src_post, dst_post);
    carryTheRing(n-1, via_post, dst_post, src_post);
}
"""
PYTHON = """\
def hanoi(n, src, dst, via):
    if n == 0:
        return
    hanoi(n - 1, src, via, dst)
    print(src, "to", dst)
    hanoi(n - 1, via, dst, src)
"""
SIZES = [(1280, 720), (860, 470), (750, 300), (720, 720), (720, 1280)]


def traced(text, name="tower.py", disks=3, **options):
    Path(name).write_text(text, encoding="utf-8")
    return hanoi.animate(disks, code=name, calls=True, **options)


def first_scene(*arguments, **options):
    return shapes.stills(traced(*arguments, **options))[0]


def code_of(scene):
    """The texts of the function, without their numbers."""
    return [t for t in shapes.texts(scene) if t.name.startswith("line ") and not t.shape.anchor]


def numbers_of(scene):
    return [t for t in shapes.texts(scene) if t.name.startswith("line ") and t.shape.anchor]


def numbered(scene):
    """For each printed number, the code that stands level with it."""
    level = {t.shape.y: t.shape.text for t in code_of(scene)}
    return {int(t.shape.text): level[t.shape.y] for t in numbers_of(scene)}


def squeezed(text):
    return "".join(re.sub("//.*", "", text).split())


def shown(scene):
    return "".join(squeezed(t.shape.text) for t in code_of(scene))


def on(scene, name):
    """The numbers of the lines that the box of a group covers."""
    ((_, _, (_, top, _, bottom)),) = placed(scene, name)
    return [int(t.shape.text) for t in numbers_of(scene) if top < t.middle[1] < bottom]


def some_java(seed):
    """A function in one of the styles that people write in."""
    choose = random.Random(seed).choice
    name = choose(["go", "towerOfHanoi", "solveTheTowersOfHanoi"])
    a, b, c = choose([("from", "to", "aux"), ("sourcePeg", "targetPeg", "auxiliaryPeg")])
    brace, comma = choose([" {", "\n{"]), choose([", ", ",\n        "])
    space = choose([" ", "\n  "])
    move = f'System.out.println("Move disk " + n + " from " + {a}{space}+ " to " + {b});'
    lines = [
        f"static void {name}(int n{comma}char {a}{comma}char {b}{comma}char {c}){brace}",
        f"  if (n == 1){brace}\n    {move}\n  }}{space}else{brace}",
        *["    count++;"] * choose([0, 1, 2]),
        f"    {name}(n - 1, {a}, {c}, {b});",
        f"    {move}",
        f"    {name}(n - 1, {c}, {b}, {a});\n  }}\n}}",
    ]
    return "".join(line + choose(["\n", "\n\n", " // why\n", "\n  // how\n"]) for line in lines)


@pytest.mark.parametrize("seed", range(30))
def test_a_function_is_whole_and_inside_its_card_under_its_true_numbers(seed):
    text, size = some_java(seed), SIZES[seed % len(SIZES)]
    scenes = shapes.stills(traced(f"class T {{\n{text}}}", "T.java", disks=2, size=size))
    rows = ["class T {", *text.splitlines()]
    for scene in scenes:
        assert shown(scene) == squeezed(text)
        for number, code in numbered(scene).items():
            written = "".join(rows[number - 1].split())
            drawn = "".join(code.split())
            assert drawn.startswith(squeezed(written)) or written.startswith(drawn)
        cited = re.findall(r"line (\d+)", " ".join(words(scene)))
        assert {int(number) for number in cited} <= set(numbered(scene))
        texts = shapes.texts(scene)
        assert not any(overlap(a.box, b.box) for a, b in combinations(texts, 2))
    cards = [each.box for each in placed(scene, "card") if not hasattr(each.shape, "text")]
    for left, top, right, bottom in (t.box for t in code_of(scene)):
        assert any(a < left and b < top and right < c and bottom < d for a, b, c, d in cards)
    assert all(right < size[0] and bottom < size[1] for _, _, right, bottom in cards)


@pytest.mark.parametrize("seed", range(10))
def test_at_720p_a_function_is_whole_at_18_pixels_over_a_board_with_numbered_disks(seed):
    scene = first_scene(f"class T {{\n{some_java(seed)}}}", "T.java")
    assert shown(scene) == squeezed(some_java(seed))
    assert min(t.shape.size for t in code_of(scene)) >= 18
    assert words(scene, "disk 3") == ["3"]


def test_a_wide_function_stands_under_the_board_and_a_narrow_one_beside_it():
    wide, narrow = first_scene(C, "posts.c"), first_scene(PYTHON)
    assert len(code_of(wide)) == len(numbers_of(wide))  # nothing is wrapped
    above = placed(wide, "peg names") + placed(wide, "call 1")
    assert min(t.box[1] for t in code_of(wide)) > max(each.box[3] for each in above)
    assert min(t.box[0] for t in code_of(narrow)) > placed(narrow, "peg names")[-1].box[2]


def test_64_disks_keep_their_board_beside_a_wide_function():
    scene = shapes.scene_of(traced(C, "posts.c", disks=64), 1)
    assert shown(scene) == squeezed(C.partition("\n")[2])
    (disk, *_) = placed(scene, "disk 64")
    assert disk.shape.height >= 4


def test_comments_stay_where_there_is_room_and_go_before_a_line_wraps():
    short = PYTHON.replace("return", "return  # done")
    assert numbered(first_scene(short))[3] == "return  # done"
    assert numbered(first_scene(short.replace("done", "done " * 30)))[3] == "return"


def test_a_comment_that_no_font_can_draw_is_left_out():
    scene = first_scene(PYTHON.replace("return", "return  # \U00013000\U00016a40\U0001e900\ufffd"))
    assert numbered(scene)[3] == "return"


def test_a_text_that_looks_like_a_docstring_is_not_dropped_with_the_docstring():
    text = PYTHON.replace(":\n", f':\n    """{"Solve it. " * 20}"""\n', 1)
    text = text.replace("print(", 'print(\n        """Move""",\n        ')
    code = shown(first_scene(text))
    assert 'print("""Move""",src' in code
    assert "Solve" not in code


def test_a_function_too_long_for_any_frame_loses_whole_statements_that_no_beat_marks():
    filler = "    print('depth',\n          n)\n" * 60
    text = PYTHON.replace("    print", filler + "    print")
    for scene in shapes.stills(traced(text, disks=2))[1:-1]:
        assert shown(scene) == squeezed(PYTHON)
        assert list(numbered(scene)) == [1, 2, 3, 4, 125, 126]
        assert words(scene, "lines left out") == ["…"]
        assert on(scene, "running line")


def test_a_statement_that_cannot_fit_is_refused_and_not_cut():
    with pytest.raises(hanoi.InputError, match="no room"):
        first_scene(PYTHON.replace('"to"', f'"{"far " * 2000}to"'), size=(640, 360))


@pytest.mark.parametrize("disks", [3, 5])
def test_the_dots_of_calls_that_wait_on_one_line_stand_side_by_side(disks):
    clip = traced(C, "posts.c", disks)
    scene = next(scene for scene in shapes.stills(clip) if placed(scene, "condition"))
    (line,) = (t for t in numbers_of(scene) if t.shape.text == "9")
    dots = [dot for dot in placed(scene, "call dot") if dot.box[1] < line.middle[1] < dot.box[3]]
    colours = [shapes.theme_of(clip).disk(disk) for disk in range(disks, 1, -1)]
    assert [dot.shape.fill for dot in sorted(dots, key=lambda dot: dot.box)] == colours
    assert not any(overlap(a.box, b.box) for a, b in combinations([*dots, line], 2))


def test_many_calls_on_one_line_are_one_dot_with_their_number():
    scene = shapes.scene_of(traced(C, "posts.c", 10), 1)
    assert words(scene, "dot count") == ["×9"]
    marks = placed(scene, "call dot") + placed(scene, "dot count") + numbers_of(scene)
    assert len(placed(scene, "call dot")) == 2
    assert not any(overlap(a.box, b.box) for a, b in combinations(marks, 2))


@pytest.mark.parametrize(("size", "least"), [("1000x430", 18), ("860x470", 16), ("750x300", 14)])
def test_code_stays_large_in_a_part_of_a_slide(size, least):
    assert min(t.shape.size for t in code_of(first_scene(C, "posts.c", size=size))) >= least


@pytest.mark.parametrize("size", ["720p", "720x1280"])
def test_a_long_mend_breaks_between_arguments_and_is_no_smaller_than_the_error(size):
    text = PYTHON.replace("via, dst, src)", "via, src, dst)")
    text = re.sub(r"\b(src|dst|via)\b", r"\1_of_the_tower", text).replace("hanoi", "move_all_of_it")
    *_, last = shapes.stills(traced(re.sub(r"\bn\b", "number_of_disks", text), size=size))
    assert len(words(last, "mend")) > 1
    assert any("number_of_disks - 1" in line for line in words(last, "mend"))
    assert shapes.texts(last, "mend")[0].shape.size >= shapes.texts(last, "remark")[0].shape.size


WITHIN = """\
def hanoi(n, src, dst, via):
    if n > 0:
        hanoi(n - 1, src, via, dst)
        print(src, "to", dst)
        hanoi(n - 1, via, dst, src)
"""


@pytest.mark.parametrize(
    ("text", "outcome"),
    [(PYTHON, "0 == 0: true"), (WITHIN, "0 > 0: false")],
)
def test_each_call_that_meets_the_base_case_marks_the_condition(text, outcome):
    scenes = [s for s in shapes.stills(traced(text, disks=2)) if placed(s, "condition")]
    assert [words(scene, "condition") for scene in scenes] == [[outcome]] * 4
    assert all(on(scene, "running line") == [2] for scene in scenes)


def test_no_value_is_filled_in_where_the_count_may_have_changed():
    text = PYTHON.replace("    if n == 0", "    n = n - 1\n    if n == -1").replace("(n - 1", "(n")
    scenes = shapes.stills(traced(text, disks=2))
    assert any(on(scene, "running line") == [3] for scene in scenes[1:-1])
    assert not any(placed(scene, "condition") for scene in scenes)


@pytest.mark.parametrize(
    ("right", "wrong", "line", "changed"),
    [
        ("hanoi(n - 1, via, dst, src)", "hanoi(n - 1, via, src, dst)", 6, ["dst", "src"]),
        ("hanoi(n - 1, src, via, dst)", "hanoi(n - 1, dst, via, src)", 4, ["src", "dst"]),
        ('print(src, "to", dst)', 'print(src, "to", via)', 5, ["dst"]),
        ("if n == 0:", "if n == 1:", 2, ["n == 0"]),
    ],
)
def test_a_mend_stands_under_its_line_with_the_changes_marked(right, wrong, line, changed):
    *earlier, last = shapes.stills(traced(PYTHON.replace(right, wrong)))
    assert not any(placed(scene, "mended line") for scene in earlier)
    mend = shapes.texts(last, "mended line")[0]
    assert mend.shape.text == right
    assert mend.shape.size >= 24
    assert all(span.face.bold for span in mend.shape.spans)
    assert on(last, "ringed line") == [line]
    (above,) = (t for t in code_of(last) if t.shape.text == wrong)
    assert above.shape.x == mend.shape.x
    assert 0 < mend.shape.y - above.shape.y < 2 * mend.shape.size

    letter = (mend.box[2] - mend.box[0]) / len(right)
    chips = [each.box for each in placed(last, "mended line") if not hasattr(each.shape, "text")]
    columns = [[round((x - mend.box[0]) / letter) for x in chip[::2]] for chip in chips]
    assert [right[start:stop] for start, stop in columns] == changed


@pytest.mark.parametrize("language", ["java", "c", "cpp", "javascript", "python"])
def test_code_has_syntax_colours(language):
    clip = hanoi.animate(3, code=language)
    theme = shapes.theme_of(clip)
    spans = [span for each in code_of(shapes.scene_of(clip, 0)) for span in each.shape.spans]
    assert {span.text for span in spans if span.colour == theme.keyword} >= {"if", "else"}
    assert {span.text.lstrip("-") for span in spans if span.colour == theme.literal} == {"1"}


def test_a_printed_function_is_whole_within_its_width_and_height():
    chapter = traced(C, "posts.c").chapters[0]
    look = Look(chapter.lead.theme, chapter.words, ())
    layer, height = printed_function(look, chapter.lead.code, 400, 16)
    texts = shapes.texts((layer,))
    assert "".join(squeezed(t.shape.text) for t in texts) == squeezed(C.partition("\n")[2])
    assert max(t.box[2] for t in texts) <= 400
    assert height - 16 < max(t.box[3] for t in texts) <= height


def test_only_the_code_panel_loads_pygments():
    def loads(options):
        script = f"import sys, hanoi_render as h; h.animate(1, {options}).save('a.gif');"
        script += "print('pygments' in sys.modules)"
        return subprocess.check_output([sys.executable, "-c", script], text=True).strip()

    assert (loads("panel='stack'"), loads("panel='code'")) == ("False", "True")


def test_a_peg_called_from_is_no_keyword_in_javascript():
    text = C.partition("void")[2].replace("char ", "").replace("int ", "")
    clip = traced("function" + text.replace("src_post", "from"), "tower.js")
    head = code_of(shapes.scene_of(clip, 0))[0].shape
    keyword = shapes.theme_of(clip).keyword
    assert [span.text for span in head.spans if span.colour == keyword] == ["function"]


def test_a_peg_called_to_is_no_keyword_in_java():
    clip = hanoi.animate(3, code=Path(__file__).parents[1] / "examples" / "Towers.java")
    spans = [span for each in code_of(shapes.scene_of(clip, 0)) for span in each.shape.spans]
    keywords = {span.text for span in spans if span.colour == shapes.theme_of(clip).keyword}
    assert "return" in keywords
    assert "to" not in keywords


def test_a_tiny_frame_falls_back_on_the_layout_in_which_the_header_fits():
    code = Path(__file__).parents[1] / "examples" / "Swapped.java"
    scene = shapes.stills(hanoi.animate(4, calls=True, code=code, size=(320, 180)))[-1]
    assert placed(scene, "mended line")
