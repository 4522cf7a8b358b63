class Game:
    def __init__(self):
        self.t = 0
        self.m = 0
        self.h = 0
        self.prev = None
        self.log = ""

    def choose(self):
        if self.t == 1:
            act = "IQ"
        elif self.t == 2:
            act = "DEFEND1"
        elif self.t == 3 and self.prev == "IQ":
            act = "DEFEND2"
        if self.m >= 3:
            act = "ATTACK3"
        elif self.h >= 2:
            act = "DEFEND2"
        else:
            act = "IQ"
        return act

    def play(self, her):
        self.t += 1
        act = self.choose()
        self.log += act
        self.prev = her
        if act == "IQ":
            self.m += 1
            if her[0] == "A":
                return "HONG"
        elif act == "ATTACK3":
            if her not in ("ATTACK3", "DEFEND3"):
                return "MING"
        else:
            self.m -= 1
            if her[0] == "A" and her[6] > act[6]:
                return "HONG"
        if her == "IQ":
            self.h += 1
        elif her == "ATTACK3":
            self.h -= 3
        elif her in ("ATTACK2", "DEFEND3"):
            self.h -= 2
        else:
            self.h -= 1
        return None


s = input().strip()
game = Game()
i = 0
winner = None
while i < len(s) and winner is None:
    j = i + (2 if s[i] == "I" else 7)
    winner = game.play(s[i:j])
    i = j
print(game.log)
print(winner or "UNDECIDED")
