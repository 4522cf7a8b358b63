import sys

def attack(a, b, force, skill, life):
    base = a * force + b * skill
    return int((base * life + 10) / 1000)

# one round trip has 36 cells
road = list(range(1, 20)) + list(range(18, 1, -1))

def solve(n, first, second):
    if first[0] != "X":
        first, second = second, first
    xi, xforce, xskill, xlife = [int(c) for c in first[1:]]
    zi, zforce, zskill, zlife = [int(c) for c in second[1:]]
    xi -= 1
    zi -= 1
    for _ in range(n):
        if road[xi] == road[zi] and min(xlife, zlife) > 0:
            to_z = attack(5, 5, xforce, xskill, xlife)
            to_x = attack(2, 8, zforce, zskill, zlife)
            xlife -= to_x
            zlife -= to_z
        if xlife > 0:
            xi = (xi + 1) % 36
        if zlife > 0:
            zi = (zi + 2) % 36
    print("X", road[xi], xlife)
    print("Z", road[zi], zlife)

text = sys.stdin.read().split()
for i in range(0, len(text), 11):
    solve(int(text[i]), text[i+1:i+6], text[i+6:i+11])
