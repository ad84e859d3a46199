"""Outputs as students' programs print them. The right ones pass, and their wrong twins do not."""

import json

import oracle
import pytest

import hanoi_render as hanoi

PASSES = ("optimal", "solved")


def output(moves, disks, line, above="", below="", names="ABC", between="\n"):
    """A wording may use the step k, disk d, pegs s, t and o (the other), and stacks a, b and c."""

    def fields(stacks):
        plain = {name.upper(): " ".join(map(str, stack)) for name, stack in stacks.items()}
        down = {f"{name}_down": stack[::-1] for name, stack in stacks.items()}
        return {**stacks, **plain, **down, "n": disks, "total": 2**disks - 1}

    stacks = {"a": list(range(disks, 0, -1)), "b": [], "c": []}
    text, lines = above.format(**fields(stacks)), []
    for k, (d, s, t) in enumerate(moves, 1):
        for stack in stacks.values():
            stack[:] = [disk for disk in stack if disk != d]
        stacks["abc"[t]].append(d)
        wording = line if isinstance(line, str) else line[min(d, 2) - 1]
        pegs = {"s": names[s], "t": names[t], "o": names[3 - s - t]}
        lines.append(wording.format(k=k, d=d, z=d - 1, **pegs, **fields(stacks)))
    return text + between.join(lines) + below.format(**fields(stacks))


def program(line, above="", below="", names="ABC", between="\n"):
    return pytest.param(line, above, below, names, between, id=ascii(f"{above}{line}")[:70])


SENTENCE = "Move disk {d} from {s} to {t}"
PROGRAMS = [
    # A prompt on the line of the first move
    program(SENTENCE, "Enter the number of disks: "),
    program(SENTENCE, "How many? "),
    program(SENTENCE, "Anzahl der Scheiben "),
    program(SENTENCE, "n"),
    program("{s} -> {t}", "Height of the tower (1-10): "),
    program("{s} -> {t}", "n = "),
    program("{s} -> {t}", "> "),
    program("{s} {t}", "N? ", names="123"),
    program("{s} {t}", "disks: "),
    program("{k}. {s} to {t}", "Discs (max 20)>"),
    program("move {d} from {s} to {t}", "Give me a number:", names="abc"),
    program("Mover disco {d} de {s} a {t}", "Ingrese el número de discos: "),
    program("Mova o disco {d} de {s} para {t}", "Digite a quantidade de discos: ", names="123"),
    program("{d}を{s}から{t}へ移動", "円盤の枚数を入力してください:"),
    program("{s}-->{t}", "请输入盘子的个数：", "\n一共移动了{total}次"),
    program("원반 {d}을 {s}에서 {t}로 옮깁니다", "원반의 개수: "),
    program("Диск {d}: {s} -> {t}", "Введите количество дисков: ", names="123"),
    program("Sposta il disco {d} da {s} a {t}", "Quanti dischi? "),
    program("Przenieś krążek {d} z {s} na {t}", "Podaj liczbę krążków: "),
    program("Pindahkan cakram {d} dari {s} ke {t}", "Masukkan jumlah cakram: "),
    program("Chuyển đĩa {d} từ cột {s} sang cột {t}", "Nhập số đĩa: "),
    program("Disk {d} moved from {s} to {t}", "Enter no. of disks:\nThe sequence of moves:\n\n"),
    # Headings and closing lines
    program(SENTENCE, "Tower of Hanoi with {n} disks (A -> C using B)\n", "\nTotal moves: {total}"),
    program(SENTENCE, "Moving {n} disks from A to C\n", "\nAll disks moved from A to C."),
    program(SENTENCE, "Source: A, Auxiliary: B, Destination: C\n", "\nMove count: {total}"),
    program("{s} -> {t}", "Goal: A -> C\n", "\nSolved in {total} moves"),
    program("{s} -> {t}", "hanoi({n}, 'A', 'B', 'C')\n", "\nNone"),
    program("{s} {t}", "{total}\n", names="123"),
    program("{s} {t}", "", "\n{total}", names="123"),
    program("{s} -> {t}", "$ ./a.out {n}\n", "\n\nProcess returned 0 (0x0)   time : 0.031 s\n"),
    program(
        "{s} to {t}", "C:\\Users\\s1>java Hanoi\n", "\nBUILD SUCCESSFUL (total time: 1 second)"
    ),
    # Wordings
    program(("Move disk 1 from rod {s} to rod {t}", "Move disc {d} from peg {s} to peg {t}.")),
    program(("Take disk 1 from {s} to {t}", "Transport plate {d} from {s} to {t}")),
    program(("Shift the top one from {s} to {t}", "Carry a disk from {s} over to {t}")),
    program(("Move disk 1 from source {s} to destination {t}", SENTENCE)),
    program(("{s} -> {t}", "{s}->{t}")),
    program("Moving disk {d} from {s} to {t}..."),
    program("Move disk {d} from {s} to {t} using {o}"),
    program("Move disk {z} from tower {s} to tower {t}", names="012"),
    program("Move {d} from {s} to {t}", names=("Left", "Center", "Right")),
    program(
        "Move the top disk from the {s} peg to the {t} peg", names=("first", "second", "third")
    ),
    program("move from {s} to {t}", names=("peg1", "peg2", "peg3")),
    program("move from {s} to {t}", names=("TowerA", "TowerB", "TowerC")),
    program("{s} => {t}", names=("src", "aux", "dst")),
    program("{s} => {t}", names="STD"),
    program("disk {d}: {s} -> {t}", names=("Start", "B", "End")),
    program("moving disk from {s} to {t}", names=("fromPole", "withPole", "toPole")),
    program("{k}. {s} → {t} (move disk {d} from {s} to {t})"),
    program("move({d}, {s}, {t})"),
    program("move({s},{t}).", names="abc"),
    program("from={s} to={t} disk={d}"),
    program('[1] "Move disk {d} from {s} to {t}"'),
    program("('Move disk', {d}, 'from', '{s}', 'to', '{t}')"),
    program("[{d}, {s}, {t}]", names="012"),
    program("2024-03-01 10:00:00,1{k:02} INFO moving disk {d} from {s} to {t}"),
    program("Move {k}/{total}: disk {d} {s} ==> {t}"),
    program("{s}-{t}"),
    program("(move d{d} peg{s} peg{t})", names="123"),
    program("(MOVE DISK {d} FROM {s} TO {t})"),
    program('{{"step": {k}, "disk": {d}, "from": "{s}", "to": "{t}"}}'),
    # Moves on one line
    program("{s} -> {t}", between=" "),
    program("{s}->{t}", "Moves: ", between=", "),
    program("{s} to {t}", between="; "),
    program("{s}>{t}", between=" ", names="123"),
    program("{s} -> {t}", between=" ", names="123"),
    program("{s} → {t}", between=" | ", names=("left", "middle", "right")),
    program("({s},{t})", between="", names="123"),
    program("{k}. {s} -> {t}", between=" "),
    program(SENTENCE, between=" "),
    program(SENTENCE, "Enter n: ", between=". "),
    program(SENTENCE, between=""),
    program("{s} {t}", between=", "),
    program("{s}->{t}", "[", "]", between=", "),
    program("{d}を{s}から{t}へ", between="、"),
    program("Move {s} to {t}", "{total} ", between=" "),
    program("{s} To {t}", between=" "),
    program("{k}.Move {d} from {s} to {t}", between=" ", names="abc"),
    program("{s} => {t}", names="SED"),
    # Tables
    program("{d},,{s},{t}", "disk,note,from,to\n"),
    program(",{t},{s},{d},", ",to,from,disk,comment\n", names="123"),
    program("{k};{d};{s};{t};", "Step;Disk;From;To;Remarks\n", names="012"),
    program(("{d},{s},{t},smallest", "{d},{s},{t},"), "disk,from,to,note\n"),
    program('"{d}","{s}","{t}"', '"disk","source","target"\n'),
    program("| {k} | {d} | {s} | {t} |", "| Step | Disk | From | To |\n|---|---|---|---|\n"),
    program("{k:4} {d:4}    {s}    {t}", "Step Disk From   To\n-------------------\n"),
    # Debug lines and boards
    program(SENTENCE + "\nn={d}, src={s}, dst={t}, aux={o}"),
    program("DEBUG hanoi({d}, {s}, {t})\n{s} -> {t}"),
    program("{s} {t}\nsize={d} a={s} b={t}", names="123"),
    program(SENTENCE + "\n  ok: ring {d} went {s} => {t}"),
    program(SENTENCE + "\nA: {a}\nB: {b}\nC: {c}\n", "A: {a}\nB: {b}\nC: {c}\n\n"),
    program(SENTENCE + "\nA: {A}\nB: {B}\nC: {C}\n----------"),
    program("Step {k}: {s} -> {t}   {a} {b} {c}", "Start: {a} {b} {c}\n"),
    program("{s} {t}\nPeg 1: {A}\nPeg 2: {B}\nPeg 3: {C}", names="123"),
    program("--- Move {k} ---\n{s} -> {t}\n  |   |   |\n =#=  |   |\n  A   B   C"),
    # Positions alone
    program("{a} {b} {c}", "{a} {b} {c}\n"),
    program("[{a}, {b}, {c}]", "Disks? [{a}, {b}, {c}]\n"),
    program("{a}\n{b}\n{c}\n", "{a}\n{b}\n{c}\n\n"),
    program("{a_down} {b_down} {c_down}", "{a_down} {b_down} {c_down}\n"),
    program("{{'A': {a}, 'B': {b}, 'C': {c}}}", "{{'A': {a}, 'B': {b}, 'C': {c}}}\n"),
    program("Step {k}:\nRod A: {A}\nRod B: {B}\nRod C: {C}\n", "Rod A: {A}\nRod B: -\nRod C: -\n"),
    program("{k}: A={a} B={b} C={c}", "0: A={a} B={b} C={c}\n", "\nFinal: A={a} B={b} C={c}"),
    program("Peg 1: {A}\nPeg 2: {B}\nPeg 3: {C}", "Peg 1: {A}\nPeg 2:\nPeg 3:\n"),
    program("A | {A}\nB | {B}\nC | {C}\n", "Initial state:\nA | {A}\nB |\nC |\n\n"),
]
# These may get advice in place of a verdict.
RARE = [
    program("{s} --> {t}", "Please enter the no. of disks to move from peg 1 to 3: ", names="123"),
    program("{s} {t}", "Enter 1 to 9: ", names="123"),
    program("disk {d}: {s} -> {t}", names=("Source", "T1", "Goal")),
    program("{s}{t}"),
    program("{s} to {t}", "Height: ", between="; ", names=("left", "middle", "right")),
    program("{A} | {B} | {C}", "{A} | {B} | {C}\n"),
    program("{a} {b} {c}", "Start: {a} {b} {c}\nGoal: [] [] {a}\n"),
    program("Oslo {a}  Lima {b}  Pisa {c}", "Oslo {a}  Lima {b}  Pisa {c}\n"),
]


@pytest.mark.parametrize(("line", "above", "below", "names", "between"), PROGRAMS)
def test_a_right_output_passes(line, above, below, names, between):
    for disks in (2, 3, 4) if isinstance(line, str) else (3, 4):
        right = oracle.textbook(disks)
        text = output(right, disks, line, above, below, names, between)
        report = hanoi.check(text)
        assert (report.verdict, report.moves) == ("optimal", len(right)), f"{report}\n{text}"


@pytest.mark.parametrize(("line", "above", "below", "names", "between"), RARE)
def test_a_right_output_in_a_rare_shape_never_fails(line, above, below, names, between):
    for disks in (2, 3, 4):
        text = output(oracle.textbook(disks), disks, line, above, below, names, between)
        report = hanoi.check(text, disks, start="first", goal="last")
        assert report.verdict in ("optimal", "unclear", "unreadable"), f"{report}\n{text}"


@pytest.mark.parametrize(("line", "above", "below", "names", "between"), PROGRAMS + RARE)
def test_a_wrong_output_never_passes(line, above, below, names, between):
    right = oracle.textbook(4)
    twice = right[:1] + right if "{s}" in str(line) else right[2:]  # a board may be shown twice
    to_middle = oracle.textbook(4, target=1, spare=2)
    for wrong in (right[1:], right[:-1], right[:7] + right[8:], twice, to_middle):
        text = output(wrong, 4, line, above, below, names, between)
        assert hanoi.check(text, 4, start="first", goal="last").verdict not in PASSES, text
        assert hanoi.check(text).verdict not in PASSES, text


def traced(disks, enter, leave=None, source="A", target="C", spare="B", depth=0):
    if not disks:
        return []
    fields = {"n": disks, "s": source, "t": target, "o": spare, "indent": "  " * depth}
    return [
        enter.format(**fields),
        *traced(disks - 1, enter, leave, source, spare, target, depth + 1),
        f"Move disk {disks} from {source} to {target}",
        *traced(disks - 1, enter, leave, spare, target, source, depth + 1),
        *([leave.format(**fields)] if leave else []),
    ]


@pytest.mark.parametrize("disks", [1, 2, 3, 5])
@pytest.mark.parametrize(
    ("enter", "leave"),
    [
        ("{indent}hanoi({n}, {s}, {t}, {o})", None),
        ("{indent}towers({n}, '{s}', '{o}', '{t}')", "{indent}return"),
        ("Calling with n={n} from={s} to={t}", "Returning from n={n}"),
        ("Need to move {n} disks from {s} to {t} via {o}", None),
        ("enter {n} {s} {t} {o}", "exit {n} {s} {t} {o}"),
    ],
)
def test_a_trace_of_the_calls_is_no_part_of_the_moves(disks, enter, leave):
    report = hanoi.check("\n".join(traced(disks, enter, leave)), None if disks > 1 else 1)
    too_short_to_tell = disks == 2 and report.verdict == "unclear"
    assert too_short_to_tell or (report.verdict, report.disks) == ("optimal", disks), report


def run(disks, line="{s} -> {t}", target=2):
    return output(oracle.textbook(disks, 0, target, 3 - target), disks, line)


@pytest.mark.parametrize(
    "text",
    [
        f"n = 2\n{run(2, target=1)}\nn = 3\n{run(3)}",
        f"{run(2)}\n\n{run(3)}\n\n{run(4)}",
        f"Test 1\n{run(1)}\nTest 2\n{run(2)}\nTest 3\n{run(3)}",
        f"Disks? {run(3)[:-7]}\nDisks? {run(3)}",
        f"Ann\n{run(3, target=1)}\nBen\n{run(3)}",
        f"{run(2, '{k}. ' + SENTENCE)}\n{run(3, '{k}. ' + SENTENCE)}",
        f"How many disks? {run(2)}\nPlay again? How many disks? {run(3)}",
        f"{oracle.textbook(2)[:2]}\n{oracle.textbook(3)}",
        f"2 disks: {oracle.textbook(2, 0, 1, 2)}\n3 disks: {oracle.textbook(3)}",
        json.dumps([{"id": 0, "moves": [[1, 0, 1]] * 2}, {"id": 1, "moves": oracle.textbook(3)}]),
        "\n".join(json.dumps({"text": text}) for text in ("I cannot.", str(oracle.textbook(3)))),
        "\n".join(json.dumps({"text": text}) for text in (run(3, target=1), run(3))),
    ],
)
def test_several_runs_never_share_the_verdict_of_the_last(text):
    for report in (hanoi.check(text), hanoi.check(text, 3, start="first", goal="last")):
        assert report.verdict == "unclear", report


@pytest.mark.parametrize(
    "text",
    [
        "Number of disks: 4\n" + run(3),
        "How many disks? 4\n" + run(3),
        "Tower of Hanoi, n = 4\n" + run(3),
        "Enter a number: 4\n" + run(3),
        "Peg A = [4, 3, 2, 1]\n" + run(3),
        "$ python hanoi.py 4\n" + run(3),
        "A four-disk tower\n" + run(3),
        "Moving 2 disks from A to C\n" + run(3, SENTENCE),
        "Start: [[3, 2, 1], [], []]\nGoal: [[], [3, 2, 1], []]\n" + run(3),
        "From A to B:\n" + run(3, SENTENCE),
        "Türme von Hanoi mit 4 Scheiben\n" + run(3),
        "円盤4枚のハノイの塔\n" + run(3),
        "Move 3 disks from A to B:\n" + run(3),
        "Goal: peg B\n" + run(3),
        "source = A, target = B, spare = C\n" + run(3),
        "The tower starts on A (source) and ends on B (destination).\n" + run(3),
        "Solving from B to C\n" + run(3),
        "Initial: [4, 3, 2, 1] [] []\n" + run(3),
        run(3) + "\nAll 4 disks have been moved.",
        json.dumps({"disks": 4, "moves": oracle.textbook(3)}),
        run(3, target=1).replace("A", "Source").replace("B", "Spare").replace("C", "Target"),
    ],
)
def test_the_usual_task_is_not_assumed_against_the_file(text):
    assert hanoi.check(text).verdict not in PASSES


@pytest.mark.parametrize(
    "heading", ["Move 3 disks from A to B:", "Target peg: B", "Goal: [[], [3, 2, 1], []]"]
)
def test_only_an_option_gives_another_goal(heading):
    text = f"{heading}\n{run(3, target=1)}"
    assert hanoi.check(text).verdict == "unclear"
    assert hanoi.check(text, goal="B").verdict == "optimal"
