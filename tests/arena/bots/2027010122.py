# bot: 关于我本来只想写个随机数却一不小心在信息课上打败了全班同学这件事之第二季最终修改版真的不改了
import random
import time

random.seed(time.time())

def choose(turn, mine, theirs, their_last):
    n = random.randint(1, 10)
    if mine >= 3:
        return "ATTACK3"
    if theirs == 0:
        if mine == 2:
            return "ATTACK2"
        if mine == 1 and n <= 3:
            return "ATTACK1"
        return "IQ"
    if n <= 4:
        return "DEFEND1"
    if n <= 7 and mine > 0:
        return "ATTACK" + str(mine)
    return "IQ"
