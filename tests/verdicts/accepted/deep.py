import sys
from functools import cache

sys.setrecursionlimit(10**6)
a, b = map(int, sys.stdin.buffer.read().split())
below = [[i + 1] for i in range(5000)] + [[]]


def height(u):
    return 1 + max((height(v) for v in below[u]), default=-1)


def size(u):
    return 1 + sum(map(size, below[u]))


@cache
def ways(n, step=1):
    return ways(n - step) if n else a


print(height(0) - size(0) + 1 + ways(5000) + b)
