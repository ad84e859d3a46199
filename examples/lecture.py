"""A lecture on recursion: a deck to click through, a web page, a handout and an exercise.

To put the deck in your own template, name it: python lecture.py course.pptx
"""

import sys

import hanoi_render as hanoi

template = sys.argv[1] if len(sys.argv) > 1 else None

rules = hanoi.animate(
    3,
    moves=[(0, 2), (0, 2)],
    goal="C",
    title="One disk at a time, and never on a smaller one",
    step_title="Step {step}",
    click=True,
    template=template,  # it holds for all chapters
)
idea = hanoi.animate(5, depth=1, panel="code", title="The idea: a smaller tower, twice", click=True)
trace = hanoi.animate(3, calls=True, title="Every call, and every return", click=True)
boards = [hanoi.animate(disks) for disks in (2, 3, 4, 5)]
growth = hanoi.beside(
    *boards, panel="count", motion="step", title="One more disk: twice the moves, plus one"
)

lecture = hanoi.chain(rules, idea, trace, growth)
lecture.save("output/lecture.pptx")
lecture.save("output/lecture.html")
hanoi.animate(3, sheet=True, theme="print", title="Three disks").save("output/handout.pdf")
hanoi.animate(3, worksheet=True, goal="B", title="Your turn").save("output/exercise.pdf")
