# 武林决斗
class Hero:
    def __init__(self, words):
        self.name = words[0]
        self.cell = int(words[1])
        self.force = int(words[2])
        self.skill = int(words[3])
        self.life = int(words[4])
        self.face = 1

    def power(self):
        if self.name == 'X':
            w = self.force * 5 + self.skill * 5
        else:
            w = self.force * 2 + self.skill * 8
        return w * (self.life + 10) // 1000

    def go(self):
        times = 1 if self.name == 'X' else 2
        for i in range(times):
            if not 1 <= self.cell + self.face <= 19:
                self.face = -self.face
            self.cell += self.face


with open('in.txt', 'r') as f:
    data = f.read().split()

result = []
for start in range(0, len(data), 11):
    steps = int(data[start])
    first = Hero(data[start + 1:start + 6])
    second = Hero(data[start + 6:start + 11])
    for s in range(steps):
        if first.cell == second.cell and first.life > 0 and second.life > 0:
            first.life, second.life = first.life - second.power(), second.life - first.power()
        for h in (first, second):
            h.go()
    for h in sorted([first, second], key=lambda p: p.name):
        result.append(f'{h.name} {h.cell} {h.life}\n')

with open('19050112.txt', 'w') as f:
    f.writelines(result)
