"""What a fourth peg saves, as a table and as a clip for an article."""

import hanoi_render as hanoi

print(f"{'disks':>5} {'3 pegs':>26} {'4 pegs':>7}")
for disks in (4, 8, 16, 32, 64):
    print(f"{disks:5} {hanoi.solve(disks).count:26,} {hanoi.solve(disks, pegs=4).count:7,}")
hanoi.animate(8, pegs=4, panel="stack").save("output/four_pegs.html")
