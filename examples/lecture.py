"""A recursion lecture: a clip for each of 3, 4 and 5 disks, the idea in three steps, a handout."""

import hanoi_render as hanoi

for disks in (3, 4, 5):
    hanoi.animate(disks, panel="stack,code").save("output/lecture_{n}.gif")
hanoi.animate(5, depth=1, move_time=2, title="The whole idea").save("output/idea.mp4")
hanoi.animate(4, sheet=True, theme="print", title="Four disks").save("output/handout.pdf")
hanoi.animate(4, sheet=True, lang="ja", title="ハノイの塔").save("output/handout_ja.pdf")
