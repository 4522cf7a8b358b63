"""Ways to lay out a program, none of which may run other lines once it reports its evaluations."""
from __future__ import annotations
import enum, functools, random, time
from typing import NamedTuple
from math import *

count: int
limit: int = 3
ask = lambda: input().split()


class Move(enum.Enum):
    LEFT = -1


class Pair(NamedTuple):
    a: int
    b: int = 2


class Base:
    __slots__ = ("size",)

    def __init__(self, size=0, *rest, flag=False, **more):
        """Has a docstring."""
        self.size = size

    def __len__(self): return self.size
    def __lt__(self, other): return self.size < other.size
    def __str__(self): return f"{self.size=}"
    def __getitem__(self, index):
        if index >= self.size:
            raise IndexError(index)
        return index
    def __setitem__(self, index, value): self.size = value
    def __enter__(self): return self
    def __exit__(self, *error): return True


class Child(Base):
    def __init__(self):
        super().__init__(2)

    @staticmethod
    def nothing():
        pass


@functools.lru_cache(None)
def fib(n):
    return n if n < 2 else (fib(n - 1) +
                            fib(n - 2))


def walk(n):
    got = yield n
    if n:
        yield from walk(n - 1)
    return


def risky(n):
    for i in range(n):
        try:
            if i == 1: continue
            if i == 2:
                return 1 / (i - 2)
        except (KeyError,
                ZeroDivisionError):
            break
        else:
            n += 1
        finally:
            n -= 1
    else:
        return
    while n:
        n -= 1
        if n == 1:
            break
    else:
        assert n == 0, "no"


def only_docstring():
    "Nothing else."


words = ask()
things = sorted([Base(3), Child(), Base()], key=lambda thing: len(thing))
things.sort()
if things[0] and things[1] or not things[2]: print("no")
else: print(things[1], fib(5), Move.LEFT, Pair(1).b, floor(pi))
things[1][0] += 1
for things[0].size in things[1]: pass
for i in range(3): j = [k for k in range(i) if k]; j += j
for value in walk(2):
    for _ in walk(3):
        break
risky(1), risky(4), Child.nothing(), only_docstring()
with Base(1) as one, \
        Base(2):
    raise ValueError
while True:
    limit -= 1
    if (limit > 1 and
            limit < 5): continue
    if not limit:
        break
if False:
    print("never")
table = {
    key: any(x > key for x in range(2))
    for key in range(2)
}
random.shuffle(words); del table[0], limit
match words:
    case []: pass
    case [first, *_] if first:
        print(random.random(), time.time())
    case _:
        pass
print(missing)
