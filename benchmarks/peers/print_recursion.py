"""The textbook recursion with print."""

import sys


def hanoi(disks, source, target, spare):
    if disks:
        hanoi(disks - 1, source, spare, target)
        print(f"({source}, {target})")
        hanoi(disks - 1, spare, target, source)


hanoi(int(sys.argv[1]), 0, 2, 1)
