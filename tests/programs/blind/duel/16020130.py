# -*- coding: utf-8 -*-
import sys
rows = [l.split() for l in sys.stdin if l.strip() != '']
steps = int(rows[0][0])
for r in rows[1:]:
    if r[0] == 'X':
        p1, f1, s1, life1 = [int(v) for v in r[1:]]
    if r[0] == 'Z':
        p2, f2, s2, life2 = [int(v) for v in r[1:]]
d1 = 1
d2 = 2

def bisai():
    # 比武
    a = (f1 * 5 + s1 * 5) * (life1 + 10) // 1000
    b = (f2 * 2 + s2 * 8) * (life2 + 10) // 1000
    life1 -= b
    life2 -= a

def xiayibu(p, d):
    if p + d > 19:
        return 38 - p - d, -d
    if p + d < 1:
        return 2 - p - d, -d
    return p + d, d

for i in range(1, steps + 1):
    if p1 == p2 and life1 > 0 and life2 > 0:
        bisai()
    if life1 > 0:
        p1, d1 = xiayibu(p1, d1)
    if life2 > 0:
        p2, d2 = xiayibu(p2, d2)
print('X ' + str(p1) + ' ' + str(life1))
print('Z ' + str(p2) + ' ' + str(life2))
