# bot: 随便出出
import random

def choose(turn, mine, theirs, their_last):
    keyi = ["IQ", "DEFEND1"]
    if mine >= 1:
        keyi.append("ATTACK1")
        keyi.append("DEFEND2")
    if mine >= 2:
        keyi.append("ATTACK2")
        keyi.append("DEFEND3")
    if mine >= 3:
        keyi.append("ATTACK3")
    a = random.choice(keyi)
    print("第", turn, "回合 我出", a)
    return a
