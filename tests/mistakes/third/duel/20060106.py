import sys


class Hero:
    def __init__(self, words):
        self.pos = words[1]
        self.force = int(words[2])
        self.skill = int(words[3])
        self.life = int(words[4])
        self.way = 1

    def move(self, length):
        if self.life <= 0:
            return
        self.pos += self.way * length
        if self.pos > 19:
            self.pos = 19 - (self.pos - 19)
            self.way = -1
        elif self.pos < 1:
            self.pos = 1 + (1 - self.pos)
            self.way = 1

    def attack(self, w1, w2):
        return (w1 * self.force + w2 * self.skill) * (self.life + 10) // 1000


lines = [l.split() for l in sys.stdin if l.strip()]
for t in range(0, len(lines), 3):
    n = int(lines[t][0])
    heroes = {}
    for w in lines[t + 1:t + 3]:
        heroes[w[0]] = Hero(w)
    x = heroes["X"]
    z = heroes["Z"]
    for step in range(1, n):
        if x.pos == z.pos and x.life > 0 and z.life > 0:
            ax = x.attack(5, 5)
            az = z.attack(2, 8)
            x.life -= az
            z.life -= ax
        x.move(1)
        z.move(2)
    print(f"X {x.pos} {x.life}")
    print(f"Z {z.pos} {z.life}")
