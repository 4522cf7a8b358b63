# bot: 佛系养生🍵
import random

def choose(turn, mine, theirs, their_last):
    # 打打杀杀的多不好
    if theirs == 0:
        return random.choice(["IQ", "IQ", "DEFEND1"])
    dun = min(theirs, mine + 1, 3)
    return "DEFEND%d" % dun
