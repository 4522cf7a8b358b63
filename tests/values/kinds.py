from collections import deque, namedtuple
from dataclasses import dataclass


class Hero:
    def __init__(self, letter, cell):
        self.letter = letter
        self.cell = cell  # look: self letter cell


@dataclass
class Score:
    points: int
    turns: list


def depth(n):
    below = depth(n - 1) if n else 0
    below += n  # look: n below
    return below


def evens(limit):
    for k in range(limit):
        k *= 2  # look: k limit
        yield k


n, m = map(int, input().split())
third, huge, nothing, text = 1 / 3, 2**70, None, "小明's \"turn\"\n"  # look: n m third huge nothing text
grid = [[i * j for j in range(m)] for i in range(n)]
same = grid[1]
same.append(-1)  # look: grid same
heroes = {"X": Hero("X", 7), "Z": Hero("Z", 10)}
for letter, hero in heroes.items():
    hero.cell += 2  # look: heroes letter hero
score = Score(3, [(1, "IQ"), (2,)])
seen, queue, cells = {3, 1, 2}, deque([1, 2]), {(1, 2): True}
place = namedtuple("Place", "row column")(1, 2)  # look: score seen queue cells place
total = sum(evens(n)) + depth(n)  # look: total
try:
    int("x")
except ValueError:
    total = -total  # look: total
