class Hero:
    def __init__(h, words):
        h.cell, h.force, h.skill, h.life = map(int, words)
        h.dir = 1
def alive(h):
    return h.life >= 0 # mistake
def walk(h):
    if not 1 <= h.cell + h.dir <= 19: h.dir *= -1
    h.cell += h.dir
def attack(h, a, b):
    return (a * h.force + b * h.skill) * (h.life + 10) // 1000
def meet():
    if x.cell == z.cell and alive(x) and alive(z):
        by_x, by_z = attack(x, 5, 5), attack(z, 2, 8)
        x.life -= by_z
        z.life -= by_x

n = int(input())
for i in range(2):
    name, *words = input().split()
    if name == "X": x = Hero(words)
    else: z = Hero(words)
for i in range(n):
    meet()
    if alive(x): walk(x)
    if alive(z): walk(z); walk(z)
print("X", x.cell, x.life)
print("Z", z.cell, z.life)
