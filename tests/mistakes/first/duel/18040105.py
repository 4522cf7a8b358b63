import sys


class Xiake:
    def __init__(self, row, speed):
        self.pos = int(row[1])
        self.force = int(row[2])
        self.skill = int(row[3])
        self.hp = int(row[4])
        self.speed = speed
        self.d = 1

    def dead(self):
        return self.hp <= 0

    def move(self):
        if self.dead():
            return
        for _ in range(self.speed):
            if self.pos == 19:
                self.d = -1
            if self.pos == 1:
                self.d = 1
            self.pos += self.d

    def attack(self, p, q):
        return (p * self.force + q * self.skill) * (self.hp + 10) // 1000


rows = [line.split() for line in sys.stdin if line.strip()]
for c in range(0, len(rows), 3):
    N = int(rows[c][0])
    r1, r2 = sorted(rows[c + 1:c + 3])
    x = Xiake(r1, 1)
    z = Xiake(r2, 2)
    for step in range(N):
        if x.pos == z.pos and not x.dead() and not z.dead():
            x.hp, z.hp = x.hp - z.attack(2, 8), z.hp - x.attack(5, 5)
        x.move()
        z.move()
        if x.dead() or z.dead():
            break
    print("X", x.pos, x.hp)
    print("Z", z.pos, z.hp)
