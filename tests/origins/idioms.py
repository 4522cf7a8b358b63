"""A line that ends in "from: a b" has operands that were set by the lines that end in "is: a" and "is: b"."""
import collections
import dataclasses
import heapq
import sys

n, m = map(int, input().split())  # is: input
print(n, m)  # from: input input

a = [0] * 4  # is: zeros
alias = a
alias[1] = 7  # is: alias
copy = a[:]  # is: copy
copy[2] = 9  # is: copied
print(a[0], a[1], a[2], copy[1], copy[-2], a)  # from: zeros alias zeros copy copied alias
a.insert(0, 5)  # is: insert
a.append(6)  # is: append
a.pop(1)
a += [8]  # is: extend
a.remove(0)
print(a[0], a[1], a[2], a[3], a[4])  # from: insert alias zeros append extend
a[0], a[1] = a[1], a[0]  # is: swap
del a[2]
a[3:] = [1, 2]  # is: slice
print(a[1], a[2], a[4])  # from: swap append slice
a.sort()  # is: sort
print(a[0])  # from: sort
push = a.append
push(3)  # is: push
print(a[-1])  # from: push

grid = [[0] * 2 for _ in range(2)]  # is: grid
row = grid[1]
row[0] += 1  # is: row
print(grid[1][0], grid[1][1], grid)  # from: row grid row
same = [[0]] * 2
same[0][0] = 1  # is: same
print(same[1][0])  # from: same

queue = collections.deque([1])
queue.append(2)  # is: second
queue.appendleft(0)
queue.popleft(); queue.popleft()
heap = [3]
heapq.heappush(heap, 1)  # is: heap
print(queue[0], heap[0])  # from: second heap

ages = {"a": 1, "b": 2}  # is: ages
ages["c"] = 3  # is: key
ages.update(b=5)  # is: update
ages.setdefault("a", 0)
groups = collections.defaultdict(list)
groups[1, 2].append("名")  # is: group
seen = {1}
seen.add(2)  # is: add
print("名字", ages["a"], ages["b"], ages["c"], groups[1, 2][0], seen)  # from: ages update key group add


class Hero:  # is: class
    energy = 0

    def __init__(self, life):
        self.life = self.__most = life  # is: born

    @property
    def half(self):
        return self.__most // 2  # is: half

    def hurt(self, by):  # is: by
        self.life -= by  # is: hurt

    def __hash__(self):
        return 1


@dataclasses.dataclass
class Point:
    x: int
    y: int


x, z = Hero(10), Hero(20)
z.hurt(3)
point = Point(1, 2)  # is: point
point.y = 4  # is: y
owners = {}
owners[x] = 1  # is: owner
print(x.life, z.life, z.energy, z.half, point.x, point.y, owners[x])  # from: born hurt class half point y owner

total = 0  # is: outer


def shadow():
    total = 1
    return total  # is: shadow


def add(amount):  # is: amount
    global total
    count = 0

    def inner():
        nonlocal count
        count += 1  # is: count

    inner()
    total = amount + count  # is: global  # from: amount count


def factorial(k):  # is: k
    if k < 2: return 1
    rest = factorial(k - 1)  # is: rest
    return k * rest  # is: product  # from: k rest


def evens():
    for even in (0, 2):
        yield even


print(shadow(), total)  # from: shadow outer
add(2)
print(total, factorial(3))  # from: global product
for i, letter in enumerate("ab"):  # is: for
    if i == 0 and total > 9:
        continue
    elif (letter == "b"
          or total < 0):
        break
squares = [i * i + n for i in evens()]  # is: squares  # from: input
print(i, letter[0], squares[1])  # from: for for squares
first, *others = squares  # is: star
if (size := len(others)) > 0:  # is: walrus
    print(f"{size} {others[0]:3}")  # from: walrus star
while size < 3: size += 1  # is: while
print(size or total)  # from: while
try:
    lost = a[n * 9]  # from: push input
except IndexError as error:
    lost = -1  # is: lost
match point:  # is: match
    case Point(x=1, y=height):
        print(height, lost)  # from: match lost
with open("answer.txt", "w") as file:  # is: file
    file.write(str(lost))  # from: file lost
sys.exit()
