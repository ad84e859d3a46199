"""Answers in prose, as language models write them: with plans, examples, drafts and code."""

import json

import oracle
import pytest
from wordings import write

import hanoi_render as hanoi

SENTENCE = "Move disk {d} from {s} to {t}"
CODE = '''```python
def hanoi(n, source, target, auxiliary):
    """Move n disks from source to target."""
    if n == 1:
        print(f"Move disk 1 from {source} to {target}")
        return
    # Move n-1 disks from source to auxiliary
    hanoi(n - 1, source, auxiliary, target)
    # Move the largest disk from source to target
    moves.append([n, source, target])
    hanoi(n - 1, auxiliary, target, source)

hanoi(3, 'A', 'C', 'B')
```'''


def lines(moves, wording=SENTENCE, names="ABC", between="\n"):
    return write(moves, wording, names, between)


def numbered(moves, first=1):
    return "\n".join(f"{k}. {line}." for k, line in enumerate(lines(moves).split("\n"), first))


def listed(moves):
    return str([list(move) for move in moves])


def bullets(moves):
    return lines(moves, "   - " + SENTENCE)


RIGHT = oracle.textbook(3)
TWO = oracle.textbook(2)
ANSWERS = {
    "plan, then steps": lambda m: (
        "To move 3 disks from A to C:\n\n1. Move 2 disks from A to B.\n"
        "2. Move disk 3 from A to C.\n3. Move 2 disks from B to C.\n\n"
        f"Here are the steps:\n\n{numbered(m)}\n\nThat takes 2^3 - 1 = 7 moves."
    ),
    "steps, then explanation": lambda m: (
        f"{numbered(m)}\n\n### Explanation\n- Moves 1-3 take the top two disks from A to B.\n"
        "- Move 4 takes the largest disk from A to C.\n- Moves 5-7 bring the two disks from B to C."
    ),
    "steps, then plan": lambda m: (
        f"{numbered(m)}\n\nThe idea:\n1. Move the top 2 disks from A to B.\n"
        "2. Move the largest disk from A to C.\n3. Move the 2 disks from B to C."
    ),
    "phases": lambda m: (
        f"**Phase 1: Move the top 2 disks from A to B**\n{numbered(m[:3])}\n\n"
        f"**Phase 2: Move disk 3 from A to C**\n{numbered(m[3:4], 4)}\n\n"
        f"**Phase 3: Move the 2 disks from B to C**\n{numbered(m[4:], 5)}"
    ),
    "phases that count anew": lambda m: (
        f"### Clear the way\n{numbered(m[:3])}\n### The big one\n{numbered(m[3:4])}\n"
        f"### Rebuild\n{numbered(m[4:])}"
    ),
    "nested": lambda m: (
        f"1. Move 2 disks from A to B:\n{bullets(m[:3])}\n2. Move the largest disk from A to C:\n"
        f"{bullets(m[3:4])}\n3. Move 2 disks from B to C:\n{bullets(m[4:])}"
    ),
    "nested, with a bare middle": lambda m: (
        f"1. Move 2 disks from A to B:\n{bullets(m[:3])}\n2. {lines(m[3:4])}.\n"
        f"3. Move 2 disks from B to C:\n{bullets(m[4:])}"
    ),
    "code and its output": lambda m: (
        f"Here is a recursive solution:\n\n{CODE}\n\nOutput:\n```\n{lines(m)}\n```\n"
        "The time complexity is O(2^n). For 64 disks it would take 585 billion years."
    ),
    "code and a list": lambda m: f"{CODE}\n\nmoves = {listed(m)}",
    "rules first": lambda m: (
        "The puzzle has three pegs (A, B, C) and 3 disks, numbered 1 to 3.\n\nRules:\n"
        "1. Only one disk can be moved at a time.\n2. A disk may not go on a smaller one.\n\n"
        f"**Solution**\n\n{lines(m, '{k}. **Move disk {d}** from **{s}** to **{t}**')}\n\n"
        "Now all disks are on peg C. Let me know if you want the 4-disk version!"
    ),
    "table, then summary": lambda m: (
        f"| Move | Disk | From | To |\n|:-:|:-:|:-:|:-:|\n"
        f"{lines(m, '| {k} | {d} | {s} | {t} |')}\n\n"
        f"In short: {lines(m, '{s}→{t}', between=', ')}."
    ),
    "sentences, then a list": lambda m: (
        f"{lines(m, '{k}. Move disk {d} from peg {s} to peg {t}', '012')}\n\n"
        f"**Final answer:**\n```\nmoves = {listed(m)}\n```"
    ),
    "letters, then numbers": lambda m: f"{numbered(m)}\n\nAs a list:\n{listed(m)}",
    "template": lambda m: (
        f"I use the format moves = [[disk id, from peg, to peg], ...].\n\nmoves = {listed(m)}"
    ),
    "right example above": lambda m: f"Sample: {listed(RIGHT)}\n\nHere goes.\n{lines(m)}",
    "the prompt, echoed": lambda m: (
        "Example (n = 2):\n- At first: [[2, 1], [], []]\n- One way is:\n"
        f"moves = {listed(TWO)}\nThis means: move disk 1 from peg 0 to peg 1, then move disk 2 "
        "from peg 0 to peg 2, and so on.\nUse the format moves = [[disk, from, to], ...]\n\n"
        f"I have a puzzle with 3 disks.\n\nmoves = {listed(m)}"
    ),
    "draft in brackets": lambda m: (
        f"moves = {listed(RIGHT[:2] + RIGHT[3:])}\n\nHmm, disk 1 is still in the way there.\n\n"
        f"moves = {listed(m)}"
    ),
    "right draft": lambda m: f"moves = {listed(RIGHT)}\nActually, no:\nmoves = {listed(m)}",
    "thinking": lambda m: (
        f"<think>\nTry {listed(TWO)}. No.\n{lines(RIGHT)}\nGood.\n</think>\nmoves = {listed(m)}"
    ),
    "working, then the answer": lambda m: (
        f"First the two small ones go to peg 1: {listed(RIGHT[:3])}. Then [3, 0, 2].\n"
        f"Then they follow: {listed(RIGHT[4:])}.\n\nPutting it together:\n\nmoves = {listed(m)}"
    ),
    "quoted ending": lambda m: f"{listed(m)}\n\nThe last part, {listed(m[-3:])}, rebuilds it.",
    "quoted move": lambda m: f"{numbered(m)}\n\nThe key step is: Move disk 3 from A to C.",
    "formulas": lambda m: (
        f"$T(n) = 2T(n-1) + 1$, so \\(T(3) = 2^{{3}} - 1 = 7\\).\n\n\\[\n{listed(m)}\n\\]\n"
        "Disk \\(k\\) moves \\(2^{(n-k)}\\) times, and f[(i, j)] is never needed."
    ),
    "LaTeX arrows": lambda m: lines(m, "{k}. Disk {d}: \\( {s} \\rightarrow {t} \\)"),
    "boxed": lambda m: "\\boxed{" + lines(m, "{s} \\to {t}", between=", ") + "}",
    "remarks after moves": lambda m: (
        numbered(m)
        .replace("to C.", "to C (it is free now).", 1)
        .replace("3 from A to C.", "3 from A to C. The largest is home, and 2 disks remain.")
    ),
    "a sentence of its own for each": lambda m: (
        numbered(m)
        .replace("1. Move", "1. Begin by sliding")
        .replace("4. Move", "4. Now we can move")
        .replace("7. Move", "7. Finally, bring")
    ),
    "remark between moves": lambda m: (
        f"{numbered(m[:3])}\n\nNow peg C is empty and disk 3 is free on A.\n\n{numbered(m[3:], 4)}"
    ),
    "comments": lambda m: (
        "moves = [\n" + lines(m, "  [{d}, {s}, {t}],  # " + SENTENCE, "012") + "\n]"
    ),
    "paragraph": lambda m: "Sure! " + lines(m, SENTENCE + ".", between=" ") + " Done!",
    "start and goal": lambda m: (
        "Initial configuration:\n- Peg 0: [3, 2, 1]\n- Peg 1: []\n- Peg 2: []\n\n"
        f"Goal configuration:\n- Peg 0: []\n- Peg 1: []\n- Peg 2: [3, 2, 1]\n\nmoves = {listed(m)}"
    ),
    "a formula alone": lambda m: f"moves = {listed(m)}\n\n$2^{{3}} - 1 = 7$ moves",
    "a check of the opening": lambda m: (
        f"moves = {listed(m)}\n\nLet me verify the first few moves:\n"
        "- Initial: [[3, 2, 1], [], []]\n- After [1, 0, 2]: [[3, 2], [], [1]]\n"
        "- After [2, 0, 1]: [[3], [2], [1]]\n- After [1, 2, 1]: [[3], [2, 1], []]"
    ),
    "thinking with no opening tag": lambda m: f"Try {listed(RIGHT)}.\n</think>\n{listed(m)}",
    "a word on tags": lambda m: f"Reason in <think> tags.\n{lines(m)}",
    "an order for the tower": lambda m: f"Move the tower to C\n{lines(m)}",
    "a record": lambda m: json.dumps({"id": 7, "response": f"Here:\n{lines(m)}"}),
    "a record with the solution": lambda m: json.dumps(
        {"response": f"moves = {listed(m)} I can't be sure.", "solution": RIGHT}
    ),
    "table of counts": lambda m: (
        f"{numbered(m)}\n\n| Disks | Moves |\n|---|---|\n"
        "| 1 | 1 |\n| 2 | 3 |\n| 3 | 7 |\n| 4 | 15 |"
    ),
}
WRONG = {
    "without its last move": RIGHT[:-1],
    "without its first move": RIGHT[1:],
    "with two moves swapped": [*RIGHT[:2], RIGHT[3], RIGHT[2], *RIGHT[4:]],
    "with a move too many": [*RIGHT, (1, 2, 0)],
    "with its last move twice": [*RIGHT, RIGHT[-1]],
    "with a wrong disk": [*RIGHT[:5], (3, 1, 2), RIGHT[6]],
    "on the middle peg": oracle.textbook(3, 0, 1, 2),
}


@pytest.mark.parametrize("style", ANSWERS)
def test_an_answer_passes_only_when_it_is_right(style):
    text = ANSWERS[style](RIGHT)
    for report in (hanoi.check(text), hanoi.check(text, 3, start="first", goal="last")):
        assert (report.verdict, report.moves) == ("optimal", 7), f"{report}\n{text}"
    for moves in WRONG.values():
        text = ANSWERS[style](moves)
        if text == ANSWERS[style](RIGHT):
            continue  # it names no disks
        for report in (hanoi.check(text), hanoi.check(text, 3, start="first", goal="last")):
            assert report.verdict not in ("optimal", "solved"), f"{report}\n{text}"


@pytest.mark.parametrize(
    "text",
    [
        CODE,
        "You just move the disk from A to C.",
        "1. Move 2 disks from A to B\n2. Move 1 disk from A to C\n3. Move 2 disks from B to C",
        f"{numbered(RIGHT)}\n\nFinal answer: moves = {listed(RIGHT[:3])}",
        f"{numbered(RIGHT)}\n\nAfter that I also carry disk 1 from C to A.",
        f"{lines(RIGHT[:-1])}\n\nThe expected answer was {listed(RIGHT)}",
        f"{lines(RIGHT)}\nDone.\n{lines(RIGHT[:1])}",
        f"{lines(RIGHT)}\n... and so on for the rest",
        f"It goes like so: {listed(RIGHT)}\n\nHere is what I get:\n{lines(RIGHT[:3])}",
        f"{listed(RIGHT)}\n\n{lines(RIGHT[:3])}",
        f"{lines(RIGHT[:5])}\n\n{listed(RIGHT)}",
        f"My answer: {listed(RIGHT[::-1])}\n{lines(RIGHT)}",
        f"moves = {listed(RIGHT)}\nNo:\nmoves = [..., [1, 0, 2]]",
        f"moves = {listed(RIGHT)}\nNo:\nmoves = [[1, 0, 7], [2, 9, 5]]",
        f"moves = {listed(RIGHT)} + the_rest",
        f"<think>\nmoves = {listed(RIGHT)}",
        f"<think>\nmoves = {listed(RIGHT)}\n</think>",
        f"<think>\nHmm.\n</think>\nNo idea.\n<think>{listed(RIGHT)}</think>",
        f"It said <think>{listed(RIGHT)}</think> and gave up.",
        json.dumps({"solution": RIGHT, "model_output": "I give up."}),
        json.dumps({"answer": lines(RIGHT), "prediction": ""}, indent=2),
        f"Model output: {listed(RIGHT[1:])}\nInvalid.\nCorrect solution: {listed(RIGHT)}",
        f"I get:\n{lines(RIGHT[:-1])}\n\nActually it should print:\n{lines(RIGHT)}",
        f"{lines(RIGHT[:3])}\nand then, oddly, A goes to B\n{lines(RIGHT[3:])}",
    ],
)
def test_what_shows_no_one_solution_does_not_pass(text):
    for report in (hanoi.check(text), hanoi.check(text, 3, start="first", goal="last")):
        assert report.verdict not in ("optimal", "solved"), report


@pytest.mark.parametrize("between", ["", "Wait, that is wrong.", "I couldn't. The book gives:"])
@pytest.mark.parametrize("form", [lines, numbered, listed])
@pytest.mark.parametrize("fault", ["with two moves swapped", "on the middle peg"])
def test_no_words_choose_between_lists_that_have_no_label(between, form, fault):
    for first, second in ((WRONG[fault], RIGHT), (RIGHT, WRONG[fault])):
        text = f"{form(first)}\n\n{between}\n{form(second)}"
        assert hanoi.check(text, 3, start="first", goal="last").verdict == "unclear", text


@pytest.mark.parametrize("label", ["moves = ", "**moves** =\n", '"moves": ', '"answer": '])
def test_the_last_labelled_list_counts_and_the_report_says_so(label):
    wrong = WRONG["with two moves swapped"]
    for first, last, verdict in ((wrong, RIGHT, "optimal"), (RIGHT, wrong, "illegal")):
        text = f"{label}{listed(first)}\nFor example:\n{label}{listed(last)}\n{lines(first)}"
        report = hanoi.check(text, 3)
        assert (report.verdict, "The last list labelled" in report.reason) == (verdict, True)


def test_json_keys_that_disagree_give_no_verdict():
    record = json.dumps({"attempt": RIGHT[1:], "solution": RIGHT})
    assert hanoi.check(record, 3).verdict == "unclear"


def test_an_empty_last_answer_does_not_hand_the_verdict_to_an_earlier_list():
    right = f"moves = {listed(oracle.textbook(3))}\n"
    assert hanoi.check(f"{right}That was the example. Mine:\nmoves = []", 3).verdict == "unreadable"
    code = "moves = []\nsolve(3, 0, 2, 1, moves)"
    assert hanoi.check(f"{right}This made it:\n{code}", 3).verdict == "optimal"


@pytest.mark.parametrize(
    "text",
    [
        json.dumps({"answer": "small one right, then the big one", "moves": RIGHT}),
        json.dumps({"attempt": None, "expected": RIGHT}),
        f"Reference:\n{lines(RIGHT)}\n\nStudent:\nsmall right, medium middle",
        f"Expected output:\n{lines(RIGHT)}\nYour output:\n",
        f"Model: sorry\nCorrect solution: {listed(RIGHT)}",
        f"moves = {listed(RIGHT)}\nThat was the example. My answer:\n{lines(RIGHT[1:])}",
        f"moves = {listed(RIGHT)}\nNo:\nmoves = ['AB', 'AC']",
        f"moves = {listed(RIGHT)}\nNo:\nmoves = unknown",
    ],
)
def test_an_unreadable_answer_does_not_pass_on_the_list_beside_it(text):
    assert hanoi.check(text, 3).verdict in ("unclear", "unreadable")


@pytest.mark.parametrize("above", ["Expected moves: 7", f"Expected:\n{lines(RIGHT)}\n\nGot:"])
def test_what_is_expected_may_stand_above_an_answer(above):
    assert hanoi.check(f"{above}\n{lines(RIGHT)}", 3).verdict == "optimal"


@pytest.mark.parametrize("between", ["\n", " "])
def test_the_wrong_disk_may_not_be_called_largest_or_smallest(between):
    def told(*words):
        moves = [(words[disk - 1], source, target) for disk, source, target in RIGHT]
        return lines(moves, "Move the {d} disk from {s} to {t}.", between=between)

    assert hanoi.check(told("smallest", "middle", "largest")).verdict == "optimal"
    for text in (told("largest", "middle", "smallest"), told("smallest", "largest", "largest")):
        assert hanoi.check(text).verdict == "unclear"
        assert hanoi.check(text, pattern="from {source} to {target}").verdict == "optimal"
