# bot: 读心术Pro
import random
from collections import Counter, defaultdict


class Brain:
    def __init__(self):
        self.table = defaultdict(Counter)
        self.key = None

    def think(self, turn, mine, theirs, last):
        if turn > 1:
            self.table[self.key][last] += 1
        self.key = (last, min(mine, 2), min(theirs, 3))
        seen = self.table[self.key]
        if not seen:
            return random.choice(["IQ", "ATTACK1"]) if theirs else "IQ"
        return random.choices(list(seen), list(seen.values()))[0]


brain = Brain()


def choose(turn, mine, theirs, their_last):
    g = brain.think(turn, mine, theirs, their_last)
    print(f"[debug] t={turn} {mine}:{theirs} 预测={g}")
    if g == "IQ":
        return "ATTACK1" if mine else "IQ"
    level = int(g[-1])
    if level < 3 and mine > level:
        return f"ATTACK{level + 1}"
    if g.startswith("ATTACK") and mine >= level - 1:
        return f"DEFEND{level}"
    return "IQ"
