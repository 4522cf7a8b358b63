class Daxia:
    def __init__(self, s):
        self.name = s[0]
        self.pos = int(s[1])
        self.nl = int(s[2])
        self.wy = int(s[3])
        self.hp = int(s[4])
        self.v = 1 if self.name == 'X' else 2

    def atk(self):
        if self.name == 'X':
            return int((self.nl + self.wy) * (self.hp + 10) / 200)
        else:
            return int((self.nl + 4 * self.wy) * (self.hp + 10) / 500)

    def go(self):
        if self.hp > 0:
            self.pos += self.v
            if self.pos > 19:
                self.pos = 19 - (self.pos - 19)
                self.v = -self.v
            elif self.pos < 1:
                self.pos = 1 + (1 - self.pos)
                self.v = -self.v


n = int(input())
a = Daxia(input().split())
b = Daxia(input().split())
if a.name == 'Z':
    a, b = b, a
for _ in range(n):
    if a.pos == b.pos:
        a.hp, b.hp = a.hp - b.atk(), b.hp - a.atk()
    a.go()
    b.go()
print(f"X {a.pos} {a.hp}")
print(f"Z {b.pos} {b.hp}")
